//! `v-model`: a binding and a listener, which differ by the kind of control.

use vuepeg_ast::{
    Attribute, Binding, Code, ComponentModel, Datum, Directive, Element, ElementId, Expr, Form,
    Listener, ecma,
};
use vuepeg_parser::{assignment, handler_shape, take, take_bound, with_filters};

use crate::{Expansion, Generator};

/// Collects the data that one element's directives add.
pub(crate) struct Expander<'a> {
    id: ElementId,
    pub added: Vec<Datum<'a>>,
    control: Option<Control<'a>>,
    /// A copy of the attributes, if reading a value took one off the list.
    attributes: Option<&'a [Attribute<'a>]>,
}

#[derive(Clone, Copy)]
enum Control<'a> {
    Component,
    Select,
    Checkbox { value: Expr<'a>, on: Expr<'a>, off: Expr<'a> },
    Radio { value: Expr<'a> },
    Text { is_range: bool },
}

impl Expander<'_> {
    pub fn new(id: ElementId) -> Self {
        Self { id, added: Vec::new(), control: None, attributes: None }
    }
}

impl<'a> Generator<'a, '_> {
    /// Tells whether the directive is needed at run time too.
    pub(crate) fn v_model(&mut self, expander: &mut Expander<'a>, model: &Directive<'a>) -> bool {
        let control = expander.control.unwrap_or_else(|| self.control(expander, model));
        expander.control = Some(control);
        let added = &mut expander.added;
        match control {
            Control::Component => added.push(self.component_model(model)),
            Control::Select => added.push(self.select_model(model)),
            Control::Checkbox { value, on, off } => {
                let values = [value, on, off].map(|value| self.copy_of(value).code);
                added.extend(self.checkbox_model(model, values));
            }
            Control::Radio { value } => {
                let value = self.copy_of(value).code;
                let value = self.cast(model, value);
                added.push(self.model_prop(
                    model,
                    "checked",
                    &["_q(", model.value.code, ",", value, ")"],
                ));
                added.push(self.model_listener(model, "change", &[self.assign(model, value)]));
            }
            Control::Text { is_range } => self.text_model(model, is_range, added),
        }
        !matches!(control, Control::Component)
    }

    pub(crate) fn finish_expansion(&mut self, expander: Expander<'a>) -> &'a [Datum<'a>] {
        let element = &self.tree[expander.id];
        let (own, added) = (element.data.items(), &expander.added);
        let datum = |index: usize| *own.get(index).unwrap_or_else(|| &added[index - own.len()]);
        let data = self.tree.arena.alloc_slice_fill_with(own.len() + added.len(), datum);
        let attributes = expander.attributes.unwrap_or(element.attributes);
        self.expansions.push(Expansion { element: expander.id, data, attributes });
        data
    }

    fn control(&mut self, expander: &mut Expander<'a>, model: &Directive) -> Control<'a> {
        let element = &self.tree[expander.id];
        let kind = element.attribute("type").map_or("", |kind| kind.value);
        if (element.tag, kind) == ("input", "file") {
            self.diagnostics.report(Code::ModelOnFileInput, model.span, "");
        }
        match (element.tag, kind) {
            _ if element.component().is_some() => Control::Component,
            ("select", _) => Control::Select,
            ("input", "checkbox" | "radio") => {
                let attributes = &*self.tree.arena.alloc_slice_clone(element.attributes);
                expander.attributes = Some(attributes);
                let read = |name, default| {
                    self.value_of(attributes, name).unwrap_or(Expr::literal(default, model.span))
                };
                let value = read("value", "null");
                match kind {
                    "radio" => Control::Radio { value },
                    _ => Control::Checkbox {
                        value,
                        on: read("true-value", "true"),
                        off: read("false-value", "false"),
                    },
                }
            }
            ("input" | "textarea", _) => {
                self.reject_bound_value(element);
                Control::Text { is_range: kind == "range" }
            }
            // Vue's compiler takes even a <div> for a component here.
            _ => Control::Component,
        }
    }

    fn value_of(&self, attributes: &'a [Attribute<'a>], name: &str) -> Option<Expr<'a>> {
        if let Some(bound) = take_bound(attributes, name) {
            return with_filters(self.tree, bound.value, bound.span).non_empty();
        }
        let plain = take(attributes, "", name)?;
        Some(Expr::literal(self.tree.arena.alloc_str(&ecma::quoted(plain.value)), plain.span))
    }

    fn reject_bound_value(&mut self, element: &Element) {
        if let Some(value) = element.filled("v-bind:value").or(element.filled(":value"))
            && element.filled("v-bind:type").or(element.filled(":type")).is_none()
        {
            self.diagnostics.report(Code::ModelWithValue, value.span, value.name);
        }
    }

    fn component_model(&self, model: &Directive<'a>) -> Datum<'a> {
        let value = if model.has_modifier("trim") {
            "(typeof $$v === 'string'? $$v.trim(): $$v)"
        } else {
            "$$v"
        };
        let assignment = Expr::code(self.assign(model, self.cast(model, value)), model.value.span);
        Datum::Model(self.tree.arena.alloc(ComponentModel { value: model.value, assignment }))
    }

    fn select_model(&self, model: &Directive<'a>) -> Datum<'a> {
        let code = [
            "var $$selectedVal = Array.prototype.filter.call($event.target.options,function(o){return o.selected})",
            ".map(function(o){var val = \"_value\" in o ? o._value : o.value;return ",
            self.cast(model, "val"),
            "}); ",
            self.assign(model, "$event.target.multiple ? $$selectedVal : $$selectedVal[0]"),
        ];
        self.model_listener(model, "change", &code)
    }

    fn checkbox_model(
        &self,
        model: &Directive<'a>,
        [value, on, off]: [&'a str; 3],
    ) -> [Datum<'a>; 2] {
        let target = model.value.code;
        let is_on = if on == "true" { format!("({target})") } else { format!("_q({target},{on})") };
        let checked = format!("Array.isArray({target})?_i({target},{value})>-1:{is_on}");
        let item = self.cast(model, value);
        let add = self.assign(model, "$$a.concat([$$v])");
        let remove = self.assign(model, "$$a.slice(0,$$i).concat($$a.slice($$i+1))");
        let set = self.assign(model, "$$c");
        let change = format!(
            "var $$a={target},$$el=$event.target,$$c=$$el.checked?({on}):({off});\
             if(Array.isArray($$a)){{var $$v={item},$$i=_i($$a,$$v);\
             if($$el.checked){{$$i<0&&({add})}}else{{$$i>-1&&({remove})}}}}else{{{set}}}"
        );
        [
            self.model_prop(model, "checked", &[&checked]),
            self.model_listener(model, "change", &[&change]),
        ]
    }

    fn text_model(&self, model: &Directive<'a>, is_range: bool, added: &mut Vec<Datum<'a>>) {
        let trims = model.has_modifier("trim");
        let (event, guard) = match () {
            _ if model.has_modifier("lazy") => ("change", ""),
            // The runtime picks the event that this browser's sliders fire.
            _ if is_range => ("__r", ""),
            _ => ("input", "if($event.target.composing)return;"),
        };
        let value = self
            .cast(model, if trims { "$event.target.value.trim()" } else { "$event.target.value" });
        added.push(self.model_prop(model, "value", &["(", model.value.code, ")"]));
        added.push(self.model_listener(model, event, &[guard, self.assign(model, value)]));
        if trims || model.has_modifier("number") {
            added.push(self.listener(model, "blur", "$forceUpdate()", false));
        }
    }

    fn cast(&self, model: &Directive, value: &'a str) -> &'a str {
        if model.has_modifier("number") { self.tree.concat(&["_n(", value, ")"]) } else { value }
    }

    fn assign(&self, model: &Directive, value: &str) -> &'a str {
        assignment(self.tree, model.value.code, value)
    }

    fn model_prop(&self, model: &Directive, name: &'a str, code: &[&str]) -> Datum<'a> {
        let value = Expr::code(self.tree.concat(code), model.value.span);
        Datum::Prop(self.tree.arena.alloc(Binding {
            name,
            form: Form::Plain,
            value,
            span: model.span,
        }))
    }

    fn model_listener(&self, model: &Directive, event: &'a str, code: &[&str]) -> Datum<'a> {
        self.listener(model, event, ecma::trim(self.tree.concat(code)), true)
    }

    fn listener(
        &self,
        model: &Directive,
        event: &'a str,
        code: &'a str,
        runs_first: bool,
    ) -> Datum<'a> {
        Datum::Listener(self.tree.arena.alloc(Listener {
            event,
            form: Form::Plain,
            native: false,
            runs_first,
            handler: Expr::code(code, model.value.span),
            shape: handler_shape(code),
            modifiers: None,
            span: model.span,
        }))
    }
}
