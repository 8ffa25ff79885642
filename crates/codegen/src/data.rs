//! The data object of a vnode. Its keys come in a fixed order, whatever that of the attributes.

use vuepeg_render_tree::{Binding, ComponentModel, Data, Datum, ElementId, Expr, Value};

use crate::directives::CompiledDirectives;
use crate::generator::Generator;
use crate::script::Callback;

/// An element's data, sorted by where it goes.
#[derive(Default)]
pub(crate) struct Sorted<'a> {
    key: Option<&'a Value<'a>>,
    reference: Option<(&'a Value<'a>, bool)>,
    pub static_class: Option<&'a Value<'a>>,
    pub class: Option<&'a Expr<'a>>,
    pub static_style: Option<&'a Value<'a>>,
    pub style: Option<&'a Expr<'a>>,
    model: Option<&'a ComponentModel<'a>>,
    has_is: bool,
    has_custom: bool,
    has_attrs: bool,
    has_dynamic_attrs: bool,
    has_props: bool,
    has_listeners: bool,
    has_native_listeners: bool,
    has_scoped_slots: bool,
}

impl<'a> Sorted<'a> {
    pub fn new(data: Data<'a>) -> Self {
        let mut sorted = Self::default();
        for datum in data.iter() {
            match datum {
                Datum::Key(key) => sorted.key = Some(key),
                Datum::Ref { name, in_loop } => sorted.reference = Some((name, *in_loop)),
                Datum::StaticClass(value) => sorted.static_class = Some(value),
                Datum::Class(value) => sorted.class = Some(value),
                Datum::StaticStyle(value) => sorted.static_style = Some(value),
                Datum::Style(value) => sorted.style = Some(value),
                Datum::Model(model) => sorted.model = Some(model),
                Datum::Component(_) => sorted.has_is = true,
                Datum::Attr(attr) if attr.naming.is_dynamic() => sorted.has_dynamic_attrs = true,
                Datum::Attr(_) => sorted.has_attrs = true,
                Datum::Prop(_) => sorted.has_props = true,
                Datum::Listener(listener) if listener.native => sorted.has_native_listeners = true,
                Datum::Listener(_) => sorted.has_listeners = true,
                Datum::ScopedSlot { .. } => sorted.has_scoped_slots = true,
                Datum::Custom(_) => sorted.has_custom = true,
                Datum::SlotName(_) | Datum::Directive(_) => {}
            }
        }
        sorted
    }
}

impl<'a> Generator<'a, '_> {
    pub(crate) fn data(&mut self, id: ElementId) {
        self.data_count += 1;
        self.progress[id].data_order = self.data_count;
        self.report_corrections(self.tree[id].span, None);
        let directives = self.compile_directives(id);
        self.compiled_data(id, &directives);
    }

    pub(crate) fn compiled_data(&mut self, id: ElementId, directives: &CompiledDirectives<'a>) {
        let element = &self.tree[id];
        let sorted = Sorted::new(directives.data);
        if directives.listener_object.is_some() {
            self.out.helper("_g(");
        }
        if directives.binding_object.is_some() {
            self.out.helper("_b(");
        }
        if sorted.has_dynamic_attrs {
            self.out.helper("_b(");
        }
        self.out.push("{");
        self.runtime_directives(&directives.for_runtime);
        self.fields(id, directives.data, &sorted);
        self.out.end_list("}");

        if sorted.has_dynamic_attrs {
            self.out.push(",\"");
            self.out.unescaped(element.tag, element.start_tag());
            self.out.push("\",");
            self.bindings(directives.data.attrs().filter(|attr| attr.naming.is_dynamic()));
            self.out.push(")");
        }
        if let Some(object) = directives.binding_object {
            self.out.push(",'");
            self.out.unescaped(element.tag, element.start_tag());
            self.out.wrapped(
                "',",
                object.value,
                if object.has_modifier("prop") { ",true" } else { ",false" },
            );
            self.out.push(if object.has_modifier("sync") { ",true)" } else { ")" });
        }
        if let Some(object) = directives.listener_object {
            self.out.wrapped(",", object.value, ")");
        }
    }

    fn fields(&mut self, id: ElementId, data: Data<'a>, sorted: &Sorted<'a>) {
        let element = &self.tree[id];
        self.field("key:", sorted.key, ",");
        if let Some((name, in_loop)) = sorted.reference {
            self.out.wrapped("ref:", *name, if in_loop { ",refInFor:true," } else { "," });
        }
        if self.progress[id].pre {
            self.out.push("pre:true,");
        }
        if sorted.has_is {
            self.out.push("tag:\"");
            self.out.unescaped(element.tag, element.start_tag());
            self.out.push("\",");
        }
        self.field("staticClass:", sorted.static_class, ",");
        self.field("class:", sorted.class, ",");
        self.field("staticStyle:", sorted.static_style, ",");
        self.field("style:(", sorted.style, "),");
        for datum in data.iter().take_while(|_| sorted.has_custom) {
            if let Datum::Custom(fields) = datum
                && !fields.code.is_empty()
            {
                self.out.expression(**fields);
            }
        }
        if sorted.has_attrs {
            self.out.push("attrs:");
            self.bindings(data.attrs().filter(|attr| !attr.naming.is_dynamic()));
            self.out.push(",");
        }
        if sorted.has_props {
            self.out.push("domProps:");
            self.bindings(data.props());
            self.out.push(",");
        }
        if sorted.has_listeners {
            self.listeners(id, data, false);
        }
        if sorted.has_native_listeners {
            self.listeners(id, data, true);
        }
        if element.slot_scope().is_none() {
            self.field("slot:", element.slot_target().as_ref(), ",");
        }
        if sorted.has_scoped_slots {
            self.scoped_slots(id);
        }
        if let Some(model) = sorted.model {
            if let Some(code) = model.correction {
                self.report_corrected(code, model.value.span);
            }
            self.out.wrapped("model:{value:(", model.value, "),callback:");
            self.closure(model.value, |this| {
                this.out.open_scope(Callback::Model, "function ($$v) {");
                this.out.expression(model.assignment);
                this.out.close_scope("}");
            });
            self.out.push(",expression:");
            self.out.string(model.value.code);
            self.out.push("},");
        }
        if element.inline_template {
            self.inline_template(id);
        }
    }

    #[inline(always)]
    fn field(&mut self, before: &str, value: Option<&(impl Into<Value<'a>> + Copy)>, after: &str) {
        if let Some(value) = value {
            self.out.wrapped(before, *value, after);
        }
    }

    /// An object of attributes or properties. Those with dynamic names are added to it at run time.
    pub(crate) fn bindings<'b>(&mut self, bindings: impl Iterator<Item = &'b Binding<'a>> + Clone)
    where
        'a: 'b,
    {
        let is_dynamic = |binding: &&Binding| binding.naming.is_dynamic();
        let has_dynamic = bindings.clone().any(|binding| is_dynamic(&binding));
        if has_dynamic {
            self.out.helper("_d(");
        }
        self.out.push("{");
        for binding in bindings.clone().filter(|binding| !is_dynamic(binding)) {
            self.out.push("\"");
            self.out.unescaped(binding.name, binding.span);
            self.has_proto_key |= binding.name == "__proto__";
            self.out.wrapped("\":", self.on_one_line(binding.value), ",");
        }
        self.out.end_list("}");
        if has_dynamic {
            self.out.push(",[");
            for (name, value) in bindings.filter_map(|it| Some((it.naming.dynamic()?, it.value))) {
                self.out.expression(name);
                self.out.wrapped(",", self.on_one_line(value), ",");
            }
            self.out.end_list("])");
        }
    }

    /// Vue escapes U+2028 and U+2029 in attributes and constant text, but not in other strings.
    #[inline]
    pub(crate) fn on_one_line(&self, value: Value<'a>) -> Value<'a> {
        let (Value::Static(text, _) | Value::Code(Expr { code: text, .. })) = value else {
            return value;
        };
        if text.is_ascii() { value } else { self.with_separators_escaped(value) }
    }

    #[cold]
    fn with_separators_escaped(&self, value: Value<'a>) -> Value<'a> {
        let code = value.code();
        let escaped = code.replace('\u{2028}', "\\u2028").replace('\u{2029}', "\\u2029");
        if escaped == code { value } else { self.tree.respelled(value, &escaped).into() }
    }
}
