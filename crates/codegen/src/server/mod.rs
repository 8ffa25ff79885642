//! Server code: vnodes where they are needed, and strings of HTML everywhere else.

mod attributes;
mod concatenation;
mod specialised;
mod style;

use vuepeg_base::{Code, Diagnostics, deeper};
use vuepeg_optimizer::{ServerMark, dropped_binding};
use vuepeg_render_tree::{AttributeKind, BuiltIn, Child, ElementId, Expr, TextKind};
use vuepeg_scopes::Wrapper;

use crate::generated::Generated;
use crate::generator::{Analysis, CodegenOptions, Generator, Output};
use concatenation::Concatenation;
pub use specialised::SERVER_HELPERS;

/// The server code of `optimize: 'blocks'`, for a template that has no errors.
pub fn generate_specialised<'a>(
    analysis: Analysis<'a, '_>,
    options: &CodegenOptions,
) -> Generated<'a> {
    // The ordinary code has given the diagnostics already.
    let mut repeated = Diagnostics::default();
    let mut generator = Generator::new(analysis, options, &mut repeated);
    generator.specialises = true;
    generator.function_body(analysis.tree.root, Output::Server);
    generator.finish()
}

impl<'a> Generator<'a, '_> {
    pub(crate) fn server_element(&mut self, id: ElementId) {
        let write = |this: &mut Self| {
            // Client code writes the `v-once`.
            if this.next_wrapper(id) == Some(Wrapper::Once) || !this.wrap(id, Output::Server) {
                this.server_node(id);
            }
        };
        deeper(|| self.as_node(self.tree[id].span, write));
    }

    fn server_node(&mut self, id: ElementId) {
        let element = &self.tree[id];
        let is_fragment = element.is_fragment();
        match self.server.of(id) {
            Some(ServerMark::String) if is_fragment => self.content_node(id),
            _ if is_fragment => {
                if !element.children.is_empty() {
                    self.report_verbatim_content(id);
                }
                self.children_or(id, Output::Server, "void 0");
            }
            None | Some(ServerMark::Client) => self.element(id),
            Some(ServerMark::String) => {
                self.out.helper("_ssrNode(");
                self.server_string(id);
                self.out.push(")");
            }
            Some(ServerMark::StringTags) => {
                self.out.helper("_ssrNode(");
                self.concatenate(|this, html| this.start_tag(id, html));
                self.out.push(",\"</");
                self.out.unescaped(element.tag, element.start_tag());
                self.out.push(">\"");
                self.children_argument(id, Output::Server);
                self.out.push(")");
            }
            Some(mark @ (ServerMark::StringChildren | ServerMark::Vnode)) => {
                if let Some(it) =
                    self.server.is_forced_vnode(id).then(|| dropped_binding(element)).flatten()
                {
                    self.diagnostics.report(Code::ServerDropsBinding, it.span, it.name);
                }
                self.create_call(id);
                if element.has_data_object() {
                    self.out.push(",");
                    self.data(id);
                }
                if mark == ServerMark::Vnode {
                    self.children_argument(id, Output::Server);
                } else {
                    self.out.push(",[");
                    self.content_node(id);
                    self.out.push("]");
                }
                self.out.push(")");
            }
        }
    }

    /// An element with v-html or v-text is always a string, and Vue takes its whole chain along.
    pub(crate) fn report_branches_after_html(&mut self, first: ElementId) {
        let Analysis { tree, server, .. } = **self;
        if server.of(first) == Some(ServerMark::String) {
            for id in
                tree[first].alternatives(first).skip(1).filter(|&it| !server.is_string_chain(it))
            {
                let branch = &tree[id];
                self.diagnostics.report(
                    Code::ServerBranchAfterHtml,
                    branch.start_tag(),
                    branch.tag,
                );
            }
        }
    }

    /// One node for a run of siblings.
    pub(crate) fn string_node(&mut self, siblings: &[Child<'a>]) {
        self.out.helper("_ssrNode(");
        self.concatenate(|this, html| this.nodes_html(siblings, html));
        self.out.push(")");
    }

    /// One node for all that is in an element, if it has children.
    fn content_node(&mut self, id: ElementId) {
        if !self.tree[id].children.is_empty() {
            self.out.helper("_ssrNode(");
            self.concatenate(|this, html| this.content_html(id, html));
            self.out.push(")");
        }
    }

    pub(crate) fn server_string(&mut self, id: ElementId) {
        self.out.push("(");
        let is_empty = self.concatenate(|this, html| this.element_html(id, html));
        // For an empty <template> Vue writes `()`, which is no JavaScript.
        self.out.push(if is_empty { "\"\")" } else { ")" });
    }

    /// Tells whether nothing was written.
    fn concatenate(&mut self, write: impl FnOnce(&mut Self, &mut Concatenation)) -> bool {
        let mut html = Concatenation::default();
        write(self, &mut html);
        html.finish(&mut self.out)
    }

    fn element_html(&mut self, id: ElementId, html: &mut Concatenation) {
        let element = &self.tree[id];
        let write = |this: &mut Self| {
            if matches!(this.next_wrapper(id), Some(Wrapper::Loop | Wrapper::Chain)) {
                html.operand(&mut this.out, "(");
                this.wrap(id, Output::ServerString);
                this.out.push(")");
            } else if element.is_template() {
                this.content_html(id, html);
            } else {
                this.start_tag(id, html);
                this.content_html(id, html);
                if !element.facts.is_void() {
                    html.name(&mut this.out, "</", element.tag, ">");
                }
            }
        };
        deeper(|| self.as_node(element.span, write));
    }

    fn content_html(&mut self, id: ElementId, html: &mut Concatenation) {
        let element = &self.tree[id];
        let model = |this: &mut Self| {
            (element.tag == "textarea").then(|| this.written(id, BuiltIn::Model))?
        };
        if let Some(markup) = self.written(id, BuiltIn::Html) {
            html.operand(&mut self.out, "(");
            self.out.stringified(markup);
            self.out.push(")");
        } else if let Some(text) = self.written(id, BuiltIn::Text).or_else(|| model(self)) {
            self.open_escape(html);
            self.out.stringified(text);
            self.out.push(")");
        } else {
            self.nodes_html(element.children, html);
        }
    }

    fn nodes_html(&mut self, nodes: &[Child<'a>], html: &mut Concatenation) {
        for node in nodes {
            if let Child::Text(text) = node {
                self.report_corrections(text.span, None);
            }
            match node {
                Child::Element(id) => self.element_html(*id, html),
                Child::Text(text) => match text.kind {
                    TextKind::Constant => html.escaped(&mut self.out, text.text),
                    TextKind::Comment => {
                        html.text(&mut self.out, ["<!--"]);
                        html.escaped(&mut self.out, text.text);
                        html.text(&mut self.out, ["-->"]);
                    }
                    TextKind::Interpolated(tokens) => {
                        if self.specialised_text(tokens, html).is_none() {
                            self.open_escape(html);
                            self.interpolation(tokens);
                            self.out.push(")");
                        }
                    }
                },
            }
        }
    }

    /// Under `v-pre`, Vue puts `v-html` and `v-text` in the place of children that are no strings too.
    fn report_verbatim_content(&mut self, id: ElementId) {
        if self.tree[id].verbatim {
            self.written(id, BuiltIn::Html).or_else(|| self.written(id, BuiltIn::Text));
        }
    }

    /// A directive's value as code. Vue's server reads these as written, even under `v-pre`.
    fn written(&mut self, id: ElementId, kind: impl Into<AttributeKind>) -> Option<Expr<'a>> {
        let attribute = self.tree[id].non_empty_attribute(kind)?;
        if self.tree[id].verbatim {
            self.diagnostics.report(Code::MarkupLostInVPre, attribute.span, attribute.name);
            return None;
        }
        Some(self.tree.expression(attribute.value))
    }
}
