//! Server: an element that needs no vnode is written as a string of HTML.
//!
//! ```text
//! <h1 :title="hint">{{ title }}</h1>
//! <p><my-icon/></p>
//!
//! <h1>         string
//! <p>          string tags
//!   <my-icon>  client code
//!
//! _ssrNode("<h1" + (_ssrAttr("title", hint)) + ">" + _ssrEscape(_s(title)) + "</h1>"),
//! _ssrNode("<p>", "</p>", [_c('my-icon')], 1)
//! ```

use vuepeg_base::deeper;
use vuepeg_render_tree::{Binding, BuiltIn, ByElement, Child, Element, ElementId, Naming, Tree};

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
pub struct ServerMarks(ByElement<Marks>);

#[derive(Clone, Copy, Debug, Default)]
struct Marks {
    own: Option<ServerMark>,
    /// The element and its later branches are all strings.
    is_string_chain: bool,
    /// It is a vnode only for its [`dropped_binding`].
    is_forced_vnode: bool,
}

pub fn mark_server(tree: &Tree) -> ServerMarks {
    let mut marks = ServerMarks(tree.table_of(Marks::default()));
    if let Some(root) = tree.root {
        marks.mark(tree, root, true);
    }
    marks
}

impl ServerMarks {
    /// `None` for what hangs from a [`ServerMark::Client`] element.
    pub fn of(&self, id: ElementId) -> Option<ServerMark> {
        self.0.get(id)?.own
    }

    /// Whether the element can be a part of a string, along with its later branches.
    pub fn is_string_chain(&self, id: ElementId) -> bool {
        self.0.get(id).is_some_and(|it| it.is_string_chain)
    }

    pub fn is_string(&self, child: &Child) -> bool {
        child.element().is_none_or(|id| self.is_string_chain(id))
    }

    /// Whether Vue would write the element as a string, and lose its [`dropped_binding`].
    pub fn is_forced_vnode(&self, id: ElementId) -> bool {
        self.0.get(id).is_some_and(|it| it.is_forced_vnode)
    }

    /// Whether the element is not left to client code.
    pub fn has_server_code(&self, id: ElementId) -> bool {
        !matches!(self.of(id), None | Some(ServerMark::Client))
    }

    /// Whether each run of string children is joined into one node.
    pub fn joins_children(&self, id: ElementId) -> bool {
        !matches!(self.of(id), None | Some(ServerMark::Client | ServerMark::String))
    }

    /// Gives [`Self::is_string_chain`].
    fn mark(&mut self, tree: &Tree, id: ElementId, is_root: bool) -> bool {
        let element = &tree[id];
        if needs_client_code(element) {
            self.0[id].own = Some(ServerMark::Client);
            return false;
        }
        let (mut has_string_children, mut has_string_branches) = (true, true);
        for child in element.child_elements() {
            has_string_children &= deeper(|| self.mark(tree, child, false));
        }
        for branch in element.branches() {
            has_string_branches &= self.mark(tree, branch.element, is_root);
        }
        let has = |directive| element.non_empty_attribute(directive).is_some();
        let sets_content = (has(BuiltIn::Html) || has(BuiltIn::Text)) && !element.verbatim;
        let is_vnode_to_vue = is_root || !sets_content && has_custom_directive(element);
        let is_forced_vnode =
            !is_vnode_to_vue && element.has_bindings && dropped_binding(element).is_some();
        let has_only_strings = has_string_children && has_string_branches;
        let mark = match is_vnode_to_vue || is_forced_vnode {
            true if has_only_strings => ServerMark::StringChildren,
            true => ServerMark::Vnode,
            false if has_only_strings || sets_content => ServerMark::String,
            false => ServerMark::StringTags,
        };
        let is_string_chain = mark == ServerMark::String && has_string_branches;
        self.0[id] = Marks { own: Some(mark), is_string_chain, is_forced_vnode };
        is_string_chain
    }
}

/// A binding that a string of HTML has no place for: one with a dynamic name, or one that sets the content.
pub fn dropped_binding<'a>(element: &Element<'a>) -> Option<&'a Binding<'a>> {
    let sets_content = |it: &Binding| match (it.naming, it.name) {
        (Naming::Argument, "innerHTML" | "textContent") => true,
        (Naming::Argument, "value") => element.tag == "textarea",
        (naming, _) => naming.is_dynamic(),
    };
    let found = element.data.attrs().find(|it| it.naming.is_dynamic());
    found
        .or_else(|| element.data.props().find(|it| sets_content(it)))
        .filter(|_| !element.is_template())
}

fn needs_client_code(element: &Element) -> bool {
    // Which option is selected shows only at run time.
    let is_bound_select = element.tag == "select" && element.has_directive(BuiltIn::Model);
    element.may_be_component() || is_bound_select
}

fn has_custom_directive(element: &Element) -> bool {
    use BuiltIn::*;
    let is_known = |it| matches!(it, Text | Html | Show | On | Bind | Model | Pre | Cloak | Once);
    element.directives().any(|directive| !directive.built_in.is_some_and(is_known))
}
