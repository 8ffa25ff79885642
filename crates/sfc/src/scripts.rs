//! The `<script>` and the `<script setup>` of a component.

use crate::block::Block;
use crate::split::Component;

/// Of two blocks of one kind, the later counts.
#[derive(Clone, Copy)]
pub struct Scripts<'c, 'a> {
    pub plain: Option<&'c Block<'a>>,
    pub setup: Option<&'c Block<'a>>,
}

impl<'c, 'a> Scripts<'c, 'a> {
    pub fn of(component: &'c Component<'a>) -> Self {
        let scripts = || component.blocks.iter().filter(|block| block.tag == "script");
        Self {
            plain: scripts().rfind(|block| !block.is_script_setup()),
            setup: scripts().rfind(|block| block.is_script_setup()),
        }
    }

    fn blocks(self) -> impl Iterator<Item = &'c Block<'a>> {
        self.plain.into_iter().chain(self.setup)
    }

    /// Empty for the default, which is JavaScript.
    pub fn language(self) -> &'c str {
        self.blocks().find_map(|block| block.non_empty_attribute("lang")).map_or("", |lang| lang)
    }

    /// Both scripts as one, since they share their top level.
    pub fn code(self, file: &str) -> String {
        Vec::from_iter(self.blocks().map(|block| &file[block.content()])).join("\n;")
    }
}
