//! A start tag as a string of HTML.

use std::borrow::Cow;

use rustc_hash::FxHashSet;
use vuepeg_base::{Code, Span, ecma, is_boolean_attribute, is_enumerated_attribute};
use vuepeg_render_tree::{AttributeKind, BuiltIn, Datum, ElementId, Expr, Special, Value};

use super::concatenation::Concatenation;
use crate::data::Sorted;
use crate::generator::Generator;

impl<'a> Generator<'a, '_> {
    pub(super) fn start_tag(&mut self, id: ElementId, html: &mut Concatenation) {
        let element = &self.tree[id];
        let in_tag = [Code::EntityInAttribute, Code::FilterPipeMissed, Code::MarkupLostInVPre];
        self.report_corrections(element.span, Some(&in_tag));
        self.report_verbatim_content(id);
        html.name(&mut self.out, "<", element.tag, "");
        // One with a dynamic name has no place here, so the optimizer keeps its element a vnode.
        for attr in element.data.attrs().filter(|attr| !attr.naming.is_dynamic()) {
            self.attribute_html(attr.name, attr.value, attr.span, html);
        }
        if element.data.iter().any(|datum| matches!(datum, Datum::Prop(_) | Datum::Directive(_))) {
            self.props_html(id, html);
        }
        let objects: [AttributeKind; 2] = [BuiltIn::Bind.into(), Special::PropObject.into()];
        for (directive, call) in objects.into_iter().zip(["_ssrAttrs(", "_ssrDOMProps("]) {
            if let Some(object) = self.written(id, directive) {
                html.call(&mut self.out, call);
                self.out.wrapped("", object, "))");
            }
        }
        self.class_and_style_html(id, html);
        if let Some(scope_id) = self.options.scope_id.filter(|id| !id.is_empty()) {
            html.text(&mut self.out, [" ", scope_id]);
        }
        html.in_string(&mut self.out).push(">");
    }

    fn props_html(&mut self, id: ElementId, html: &mut Concatenation) {
        let element = &self.tree[id];
        let model = element.models().next();
        let expansion = model.and_then(|model| model.expansion);
        let data = expansion.map_or(element.data, |it| self.expanded_data(id, &[it]));
        // A textarea's value is its content.
        let value_is_content = model.is_some() && element.tag == "textarea";
        let mut attr_names = None;
        for prop in data.props().filter(|prop| !(value_is_content && prop.name == "value")) {
            let name = attribute_of_property(prop.name);
            let written =
                element.data.attrs().filter(|attr| !attr.naming.is_dynamic()).map(|attr| attr.name);
            let taken = attr_names.get_or_insert_with(|| written.collect::<FxHashSet<_>>());
            if is_rendered(&name) && !taken.contains(&*name) {
                self.attribute_html(&name, prop.value, prop.span, html);
            }
        }
    }

    fn attribute_html(
        &mut self,
        name: &str,
        value: Value<'a>,
        span: Span,
        html: &mut Concatenation,
    ) {
        let out = &mut self.out;
        if let Some(written) = value.fixed_text() {
            if is_boolean_attribute(name) {
                return html.text(out, [" ", name, "=\"", name, "\""]);
            }
            let is_true = is_enumerated_attribute(name) && written != "false";
            match (if is_true { Some("true".into()) } else { constant_text(value) }).as_deref() {
                Some("") => return html.text(out, [" ", name]),
                Some(text) => return self.constant_html(name, text, span, html),
                // Vue throws on a string that is not JSON. The runtime can read it.
                None => {}
            }
        }
        if self.specialised_attribute(name, value, html).is_none() {
            html.call(&mut self.out, "_ssrAttr(");
            self.out.string(name);
            self.out.wrapped(",", value, "))");
        }
    }

    /// Vue escapes no constant. That stays where a browser reads the same all the same.
    pub(super) fn constant_html(
        &mut self,
        name: &str,
        text: &str,
        span: Span,
        html: &mut Concatenation,
    ) {
        html.name(&mut self.out, " ", name, "=\\\"");
        if needs_html_escapes(text) {
            self.diagnostics.report(Code::ServerAttributeUnescaped, span, name);
            html.escaped(&mut self.out, text);
        } else {
            html.text(&mut self.out, [text]);
        }
        self.out.push("\\\"");
    }

    fn class_and_style_html(&mut self, id: ElementId, html: &mut Concatenation) {
        let element = &self.tree[id];
        let Sorted { static_class, class, static_style, style, .. } = Sorted::new(element.data);
        let [static_class, static_style] = [static_class, static_style].map(|it| it.copied());
        let is_done =
            class.and_then(|it| self.specialised_class(static_class, *it, html)).is_some();
        let [class, style] = [class, style].map(|it| it.copied().map(Value::Code));
        let (out, null) = (&mut self.out, Expr::literal("null", element.span).into());
        let constant = static_class.filter(|_| class.is_none());
        if let Some(names) = constant.and_then(constant_text) {
            let span = element.attribute(Special::Class).map_or(element.start_tag(), |it| it.span);
            self.constant_html("class", &names, span, html);
        } else if !is_done && static_class.or(class).is_some() {
            html.call(out, "_ssrClass(");
            out.wrapped("", static_class.unwrap_or(null), ",");
            out.wrapped("", class.unwrap_or(null), "))");
        }
        self.style_html(id, static_style, style, html);
    }
}

pub(super) fn needs_html_escapes(text: &str) -> bool {
    text.contains('"') || text.contains('&') && htmlize::unescape_attribute(text) != text
}

/// Vue takes `:title="'a'"` for a constant too, and reads its escapes as those of JSON.
pub(super) fn constant_text(value: Value<'_>) -> Option<Cow<'_, str>> {
    match (value, value.fixed_text()?) {
        (Value::Code(_), inner) if ecma::needs_escapes(inner) => {
            serde_json::from_str::<String>(&format!("\"{inner}\"")).ok().map(Cow::Owned)
        }
        (_, text) => Some(text.into()),
    }
}

fn attribute_of_property(property: &str) -> Cow<'_, str> {
    match property {
        "acceptCharset" => "accept-charset".into(),
        "className" => "class".into(),
        "htmlFor" => "for".into(),
        "httpEquiv" => "http-equiv".into(),
        _ => property.to_lowercase().into(),
    }
}

/// Whether the server writes a DOM property of this name as an attribute.
#[rustfmt::skip]
fn is_rendered(name: &str) -> bool {
    name.starts_with("aria-") || name.starts_with("data-") || matches!(name,
        "accept" | "accept-charset" | "accesskey" | "action" | "align" | "alt" | "async" | "autocomplete"
        | "autofocus" | "autoplay" | "autosave" | "bgcolor" | "border" | "buffered" | "challenge" | "charset"
        | "checked" | "cite" | "class" | "code" | "codebase" | "color" | "cols" | "colspan" | "content"
        | "contenteditable" | "contextmenu" | "controls" | "coords" | "data" | "datetime" | "default" | "defer"
        | "dir" | "dirname" | "disabled" | "download" | "draggable" | "dropzone" | "email" | "enctype" | "file"
        | "for" | "form" | "formaction" | "headers" | "height" | "hidden" | "high" | "href" | "hreflang"
        | "http-equiv" | "icon" | "id" | "ismap" | "itemprop" | "keytype" | "kind" | "label" | "lang" | "language"
        | "list" | "loop" | "low" | "manifest" | "max" | "maxlength" | "media" | "method" | "min" | "multiple"
        | "muted" | "name" | "novalidate" | "open" | "optimum" | "password" | "pattern" | "ping" | "placeholder"
        | "poster" | "preload" | "radiogroup" | "readonly" | "rel" | "required" | "reversed" | "rows" | "rowspan"
        | "sandbox" | "scope" | "scoped" | "seamless" | "selected" | "shape" | "size" | "sizes" | "span"
        | "spellcheck" | "src" | "srcdoc" | "srclang" | "srcset" | "start" | "step" | "style" | "summary"
        | "tabindex" | "target" | "text" | "title" | "type" | "usemap" | "value" | "width" | "wrap")
}
