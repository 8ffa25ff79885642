//! Which elements a server can write as strings, with no vnodes.

use vuepeg_base::deeper;
use vuepeg_render_tree::{Element, ElementId, Tree};

/// The numbers are those of Vue's `ssrOptimizability`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ServerMark {
    /// The element and all in it are compiled as for the client.
    Client = 0,
    /// The element and all in it are one string.
    String = 1,
    /// The element's tags are strings, around children that are not all strings.
    StringTags = 2,
    /// A vnode, whose children are one string.
    StringChildren = 3,
    /// A vnode, whose children are not all strings.
    Vnode = 4,
}

#[derive(Debug, Default)]
pub struct ServerMarks(Vec<Option<ServerMark>>);

pub fn mark_server(tree: &Tree) -> ServerMarks {
    let mut marks = ServerMarks(vec![None; tree.elements.len()]);
    if let Some(root) = tree.root {
        marks.mark(tree, root, true);
    }
    marks
}

impl ServerMarks {
    /// `None` for what hangs from a [`ServerMark::Client`] element.
    pub fn of(&self, id: ElementId) -> Option<ServerMark> {
        self.0.get(id.index()).copied().flatten()
    }

    /// Whether the element is not left to client code.
    pub fn has_server_code(&self, id: ElementId) -> bool {
        !matches!(self.of(id), None | Some(ServerMark::Client))
    }

    /// Whether each run of string children is joined into one node.
    pub fn joins_children(&self, id: ElementId) -> bool {
        !matches!(self.of(id), None | Some(ServerMark::Client | ServerMark::String))
    }

    fn mark(&mut self, tree: &Tree, id: ElementId, is_root: bool) -> ServerMark {
        let element = &tree[id];
        let mark = if needs_client_code(element) {
            ServerMark::Client
        } else {
            let mut all_strings = true;
            for child in element.child_elements() {
                all_strings &= deeper(|| self.mark(tree, child, false)) == ServerMark::String;
            }
            for branch in element.branches() {
                all_strings &= self.mark(tree, branch.element, is_root) == ServerMark::String;
            }
            let sets_content = element.filled("v-html").or(element.filled("v-text")).is_some();
            match (is_root || has_custom_directive(element), all_strings) {
                _ if sets_content && !is_root => ServerMark::String,
                (false, true) => ServerMark::String,
                (false, false) => ServerMark::StringTags,
                (true, true) => ServerMark::StringChildren,
                (true, false) => ServerMark::Vnode,
            }
        };
        self.0[id.index()] = Some(mark);
        mark
    }
}

fn needs_client_code(element: &Element) -> bool {
    // Which option is selected shows only at run time.
    let is_bound_select =
        element.tag == "select" && element.directives().any(|directive| directive.name == "model");
    element.may_be_component() || is_bound_select
}

fn has_custom_directive(element: &Element) -> bool {
    element.directives().any(|directive| {
        !matches!(
            directive.name,
            "text" | "html" | "show" | "on" | "bind" | "model" | "pre" | "cloak" | "once"
        )
    })
}
