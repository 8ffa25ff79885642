/// Maps offsets in a rewritten text to offsets in the text it was made from.
#[derive(Clone, Debug, Default)]
pub struct OffsetMap {
    pub(crate) anchors: Vec<(u32, u32)>,
}

impl OffsetMap {
    /// Notes that the texts run side by side from these offsets on. Call it in ascending order.
    pub fn anchor(&mut self, rewritten: usize, original: usize) {
        self.anchors.push((rewritten as u32, original as u32));
    }

    pub fn original(&self, offset: usize) -> usize {
        original_offset(&self.anchors, offset)
    }
}

pub(crate) fn original_offset(anchors: &[(u32, u32)], offset: usize) -> usize {
    let passed = anchors.partition_point(|&(at, _)| at as usize <= offset);
    let (at, original) = passed.checked_sub(1).map_or((0, 0), |last| anchors[last]);
    original as usize + (offset - at as usize)
}
