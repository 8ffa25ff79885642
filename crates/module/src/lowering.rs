//! Lowers a module's syntax, and carries its mappings over.

use vuepeg_js::Limit;

use crate::source_map::Mapping;

/// `mappings` are in the order of `code`, before and after.
pub fn apply(
    code: &mut String,
    mappings: &mut Vec<Mapping>,
    typescript: bool,
) -> Result<(), Limit> {
    let Some(lowered) = vuepeg_js::lower(code, typescript, !mappings.is_empty())? else {
        return Ok(());
    };
    let carried = lowered.names.iter().filter_map(|&(generated, old)| {
        let in_force =
            mappings[..mappings.partition_point(|it| it.generated as usize <= old)].last()?;
        Some(Mapping { generated: generated as u32, original: in_force.original })
    });
    *mappings = carried.collect();
    mappings.dedup_by_key(|mapping| mapping.original);
    *code = lowered.code;
    Ok(())
}
