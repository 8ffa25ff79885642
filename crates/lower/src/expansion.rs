//! The data that `v-model`, `v-text` and `v-html` stand for. It is worked out last, since Vue does
//! so only when it generates code, and hooks may change the element until then.

use vuepeg_base::{Cause, Code, Role, Snippet, Span};
use vuepeg_render_tree::{
    Attributes, Binding, BuiltIn, ComponentModel, CopyAllowance, Data, Datum, Directive, Element,
    Expansion, Expr, Listener, Naming, Special, Tree, Value,
};

use crate::expression::{Assignee, with_filter_calls};

/// The parameter that holds a model's new value.
pub const MODEL_VALUE: &str = "$$v";

/// Sets [`Directive::expansion`] wherever it is missing.
pub fn expand_directives(tree: &mut Tree) {
    let mut copies = tree.copy_allowance();
    let is_pending =
        |it: &Directive| it.expansion.is_none() && it.built_in.is_some_and(BuiltIn::expands);
    for id in tree.elements.indices() {
        let element = &tree[id];
        if !element.directives().any(is_pending) {
            continue;
        }
        let mut control = None;
        let data =
            tree.arena.alloc_slice_fill_iter(element.data.iter().map(|datum| match *datum {
                Datum::Directive(directive) if is_pending(directive) => {
                    let expansion = match directive.built_in {
                        Some(BuiltIn::Text) => content(tree, "textContent", directive),
                        Some(BuiltIn::Html) => content(tree, "innerHTML", directive),
                        _ => Model::new(tree, directive).expand(element, &mut control, &mut copies),
                    };
                    let expansion = Some(&*tree.arena.alloc(expansion));
                    Datum::Directive(tree.arena.alloc(Directive { expansion, ..*directive }))
                }
                other => other,
            }));
        tree[id].data = Data(data);
    }
}

fn content<'a>(tree: &Tree<'a>, name: &'a str, directive: &Directive<'a>) -> Expansion<'a> {
    let Some(value) = directive.value.non_empty() else { return Expansion::default() };
    let prop = prop(tree, directive, name, &["_s(", value.code, ")"]);
    Expansion { data: tree.arena.alloc([prop]), ..Expansion::default() }
}

fn prop<'a>(tree: &Tree<'a>, directive: &Directive, name: &'a str, code: &[&str]) -> Datum<'a> {
    let value = Value::Code(tree.made_up(tree.concat(code), directive.value.span));
    Datum::Prop(tree.arena.alloc(Binding {
        name,
        naming: Naming::Attribute,
        value,
        span: directive.span,
    }))
}

#[derive(Clone, Copy)]
enum Control<'a> {
    Component,
    Select,
    Checkbox { value: Expr<'a>, on: Expr<'a>, off: Expr<'a> },
    Radio { value: Expr<'a> },
    Text { is_range: bool },
}

/// One `v-model`: a binding and a listener, which differ by the kind of control.
struct Model<'a, 't> {
    tree: &'t Tree<'a>,
    directive: &'a Directive<'a>,
    target: Assignee<'a>,
    attributes: Option<Attributes<'a>>,
    errors: Vec<(Cause, Span, &'a str)>,
}

impl<'a, 't> Model<'a, 't> {
    fn new(tree: &'t Tree<'a>, directive: &'a Directive<'a>) -> Self {
        let (target, value) =
            (Assignee::of(tree, directive.value), directive.value.snippet().trim());
        let warning = (Cause::NO_ASSIGNMENT_TARGET, value.span, value.text);
        let errors = Vec::from_iter(target.is_not_assignable().then_some(warning));
        Self { tree, directive, target, attributes: None, errors }
    }

    /// `control` is shared by the element's models, since finding it reads all the attributes.
    fn expand(
        mut self,
        element: &Element<'a>,
        control: &mut Option<Control<'a>>,
        copies: &mut CopyAllowance,
    ) -> Expansion<'a> {
        let (arena, target) = (self.tree.arena, self.directive.value.code);
        let control = *control.get_or_insert_with(|| self.control(element));
        let mut copy = |value: Expr<'a>| {
            if !copies.spend(value.code.len()) {
                self.errors.push((Code::CodeTooLarge.into(), value.span, ""));
                return "null";
            }
            value.code
        };
        let data: &[_] = match control {
            Control::Component => arena.alloc([self.component()]),
            Control::Select => arena.alloc([self.select()]),
            Control::Checkbox { value, on, off } => {
                let values = [value, on, off].map(copy);
                arena.alloc(self.checkbox(values))
            }
            Control::Radio { value } => {
                let value = copy(value);
                let value = self.cast(value);
                let checked = self.prop("checked", &["_q(", target, ",", value, ")"]);
                arena.alloc([checked, self.listener("change", &[self.assign(value)], true)])
            }
            Control::Text { is_range } => self.text(is_range),
        };
        let (assignment, errors) =
            (self.statement(MODEL_VALUE), arena.alloc_slice_copy(&self.errors));
        Expansion { data, assignment: Some(assignment), attributes: self.attributes, errors }
    }

    fn control(&mut self, element: &Element<'a>) -> Control<'a> {
        let kind = element.attribute(Special::Type).map_or("", |kind| kind.value.text);
        if (element.tag, kind) == ("input", "file") {
            self.errors.push((Code::ModelOnFileInput.into(), self.directive.span, ""));
        }
        match (element.tag, kind) {
            _ if element.component().is_some() => Control::Component,
            ("select", _) => Control::Select,
            ("input", "radio") => {
                Control::Radio { value: self.take_value(element, Special::Value, "null") }
            }
            ("input", "checkbox") => Control::Checkbox {
                value: self.take_value(element, Special::Value, "null"),
                on: self.take_value(element, Special::TrueValue, "true"),
                off: self.take_value(element, Special::FalseValue, "false"),
            },
            ("input" | "textarea", _) => {
                let value =
                    element.bound(Special::Value).last().filter(|_| !element.binds(Special::Type));
                self.errors.extend(value.map(|it| (Code::ModelWithValue.into(), it.span, it.name)));
                Control::Text { is_range: kind == "range" }
            }
            // Vue's compiler takes even a <div> for a component here.
            _ => Control::Component,
        }
    }

    fn take_value(&mut self, element: &Element<'a>, name: Special, default: &'a str) -> Expr<'a> {
        let Self { tree, .. } = *self;
        let copy = || Attributes::new(tree.arena.alloc_slice_clone(&element.attributes));
        let attributes = *self.attributes.get_or_insert_with(copy);
        let value = match attributes.take_bound(name) {
            Some(bound) => {
                bound.directive.and_then(|it| it.expression).map(|it| with_filter_calls(tree, &it))
            }
            None => attributes
                .take(name)
                .map(|it| tree.expression_of(Value::Static(it.value.text, it.span))),
        };
        value.and_then(Expr::non_empty).unwrap_or(Expr::literal(default, self.directive.span))
    }

    fn component(&self) -> Datum<'a> {
        let value = match self.directive.has_modifier("trim") {
            true => "(typeof $$v === 'string'? $$v.trim(): $$v)",
            false => MODEL_VALUE,
        };
        let (value, assignment) = (self.directive.value, self.statement(self.cast(value)));
        Datum::Model(self.tree.arena.alloc(ComponentModel {
            value,
            assignment,
            correction: self.target.correction(),
        }))
    }

    fn select(&self) -> Datum<'a> {
        let code = [
            "var $$selectedVal = Array.prototype.filter.call($event.target.options,function(o){return o.selected})",
            ".map(function(o){var val = \"_value\" in o ? o._value : o.value;return ",
            self.cast("val"),
            "}); ",
            self.assign("$event.target.multiple ? $$selectedVal : $$selectedVal[0]"),
        ];
        self.listener("change", &code, true)
    }

    fn checkbox(&self, [value, on, off]: [&'a str; 3]) -> [Datum<'a>; 2] {
        let target = self.directive.value.code;
        let is_on = if on == "true" { format!("({target})") } else { format!("_q({target},{on})") };
        let checked = format!("Array.isArray({target})?_i({target},{value})>-1:{is_on}");
        let item = self.cast(value);
        let add = self.assign("$$a.concat([$$v])");
        let remove = self.assign("$$a.slice(0,$$i).concat($$a.slice($$i+1))");
        let set = self.assign("$$c");
        let change = format!(
            "var $$a={target},$$el=$event.target,$$c=$$el.checked?({on}):({off});\
             if(Array.isArray($$a)){{var $$v={item},$$i=_i($$a,$$v);\
             if($$el.checked){{$$i<0&&({add})}}else{{$$i>-1&&({remove})}}}}else{{{set}}}"
        );
        [self.prop("checked", &[&checked]), self.listener("change", &[&change], true)]
    }

    fn text(&self, is_range: bool) -> &'a [Datum<'a>] {
        let has = |modifier| self.directive.has_modifier(modifier);
        let (event, guard) = match () {
            _ if has("lazy") => ("change", ""),
            // The runtime picks the event that this browser's sliders fire.
            _ if is_range => ("__r", ""),
            _ => ("input", "if($event.target.composing)return;"),
        };
        let value = if has("trim") { "$event.target.value.trim()" } else { "$event.target.value" };
        let shown = self.prop("value", &["(", self.directive.value.code, ")"]);
        let input = self.listener(event, &[guard, self.assign(self.cast(value))], true);
        if has("trim") || has("number") {
            let blur = self.listener("blur", &["$forceUpdate()"], false);
            return self.tree.arena.alloc([shown, input, blur]);
        }
        self.tree.arena.alloc([shown, input])
    }

    fn cast(&self, value: &'a str) -> &'a str {
        if self.directive.has_modifier("number") {
            self.tree.concat(&["_n(", value, ")"])
        } else {
            value
        }
    }

    fn assign(&self, value: &str) -> &'a str {
        self.target.assignment(self.tree, value)
    }

    fn statement(&self, value: &str) -> Expr<'a> {
        let code = Snippet::made_up(self.assign(value), self.directive.value.span);
        self.tree.code(Role::Statements, code)
    }

    fn prop(&self, name: &'a str, code: &[&str]) -> Datum<'a> {
        prop(self.tree, self.directive, name, code)
    }

    fn listener(&self, event: &'a str, code: &[&str], runs_first: bool) -> Datum<'a> {
        let handler = self.target.handler(self.tree, self.tree.concat(code));
        let listener = Listener::new(event, handler, self.directive.span);
        Datum::Listener(self.tree.arena.alloc(Listener { runs_first, ..listener }))
    }
}
