/// A few words, for when most lookups miss. One bit says so without a branch on the word's length.
pub struct WordSet {
    words: &'static [&'static str],
    hashes: [u64; 64],
}

impl WordSet {
    pub const fn new(words: &'static [&'static str]) -> Self {
        let (mut hashes, mut index) = ([0; 64], 0);
        while index < words.len() {
            let (row, bit) = place(words[index].as_bytes());
            hashes[row] |= bit;
            index += 1;
        }
        Self { words, hashes }
    }

    #[inline]
    pub fn contains(&self, word: &[u8]) -> bool {
        let (row, bit) = place(word);
        self.hashes[row] & bit != 0 && self.words.iter().any(|known| known.as_bytes() == word)
    }
}

#[inline]
const fn place(word: &[u8]) -> (usize, u64) {
    let (Some(&first), Some(&last)) = (word.first(), word.last()) else { return (0, 0) };
    ((first as usize + word.len() * 19) % 64, 1 << (last % 64))
}
