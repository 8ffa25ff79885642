//! `on` and `nativeOn`: handlers, and the guards that their modifiers add.

use vuepeg_base::{Code, HandlerShape, Role, ecma, sort_by_number};
use vuepeg_render_tree::{Data, ElementId, Handler, Listener};

use crate::generator::Generator;
use crate::script::{Callback, HandlerKind, Place};

const SYSTEM_KEYS: [&str; 4] = ["ctrl", "shift", "alt", "meta"];

/// Puts the listeners of one event side by side, in the order in which they run.
pub fn sort_listeners(listeners: &mut [&Listener]) {
    ecma::sort_as_object_keys(listeners, |listener| listener.event);
    for same_event in
        listeners.chunk_by_mut(|a, b| a.event == b.event).filter(|group| group.len() > 1)
    {
        sort_by_number(same_event, |listener| (!listener.runs_first).into());
        let first = same_event.partition_point(|listener| listener.runs_first);
        same_event[..first].reverse();
    }
}

impl<'a> Generator<'a, '_> {
    pub(crate) fn listeners(&mut self, id: ElementId, data: Data<'a>, native: bool) {
        let mut listeners = bumpalo::vec![in self.tree.arena];
        listeners.extend(data.listeners().filter(|listener| listener.native == native));
        sort_listeners(&mut listeners);
        let has_dynamic = listeners.iter().any(|it| it.naming.is_dynamic());
        if has_dynamic {
            self.part_dynamic_names(&mut listeners);
        }
        let is_dynamic = |group: &&[&Listener]| group[0].naming.is_dynamic();
        let events = listeners
            .chunk_by(|a, b| a.event == b.event && a.naming.is_dynamic() == b.naming.is_dynamic());
        let is_on_element = native || !self.tree[id].may_be_component();

        self.out.push(if native { "nativeOn:" } else { "on:" });
        if has_dynamic {
            self.out.helper("_d(");
        }
        self.out.push("{");
        for group in events.clone().filter(|group| !is_dynamic(group)) {
            self.out.push("\"");
            self.out.unescaped(group[0].event, group[0].span);
            self.out.push("\":");
            self.handlers(group, is_on_element);
        }
        self.out.end_list("},");
        if has_dynamic {
            self.out.push("[");
            for group in events.filter(is_dynamic) {
                if let Some(name) = group[0].naming.dynamic() {
                    self.out.wrapped("", name, ",");
                }
                self.handlers(group, is_on_element);
            }
            self.out.end_list("]),");
        }
    }

    /// Vue groups listeners by how their names are spelled, and forgets that a name is dynamic once it has two.
    fn part_dynamic_names(&mut self, listeners: &mut [&Listener<'a>]) {
        for group in listeners.chunk_by_mut(|a, b| a.event == b.event).filter(|it| it.len() > 1) {
            sort_by_number(group, |it| it.naming.is_dynamic().into());
            for it in group.iter().filter(|it| it.naming.is_dynamic()) {
                self.diagnostics.report(Code::DynamicEventMadeStatic, it.span, it.event);
            }
        }
    }

    /// The function or a list of them, and a comma.
    fn handlers(&mut self, group: &[&Listener<'a>], is_on_element: bool) {
        if group.len() > 1 {
            self.out.push("[");
        }
        for listener in group {
            self.closure(listener.handler.code, |this| {
                this.handler_function(listener, is_on_element)
            });
            self.out.push(",");
        }
        if group.len() > 1 {
            self.out.end_list("],");
        }
    }

    fn handler_function(&mut self, listener: &Listener<'a>, is_on_element: bool) {
        let (Handler { code: handler, shape, correction }, modifiers) =
            (listener.handler, listener.modifiers);
        if let Some(code) = correction {
            self.report_corrected(code, handler.span);
        }
        if modifiers.is_none() && matches!(shape, HandlerShape::MethodPath | HandlerShape::Function)
        {
            return self.out.expression(handler);
        }
        let kind = match shape {
            HandlerShape::Call | HandlerShape::Statements if handler.snippet().is_written() => {
                if is_on_element {
                    HandlerKind::ElementStatements
                } else {
                    HandlerKind::ComponentStatements
                }
            }
            _ => HandlerKind::Wrapped,
        };
        self.out.open_scope(Callback::Handler(kind), "function($event){");
        if let Some(modifiers) = modifiers {
            self.key_filter(modifiers);
            modifiers.iter().for_each(|modifier| self.guard(modifier, listener));
        }
        match shape {
            HandlerShape::MethodPath => {
                self.out.wrapped("return ", handler, ".apply(null, arguments)")
            }
            HandlerShape::LatePath => self.out.wrapped(
                "var $$f=",
                handler,
                ";if(typeof $$f===\"function\")return $$f.apply(null, arguments)",
            ),
            HandlerShape::Function => {
                self.out.wrapped("return (", handler, ").apply(null, arguments)")
            }
            HandlerShape::Call if handler.role == Role::Expression => {
                self.out.wrapped("return ", handler, "")
            }
            HandlerShape::Call => {
                let end = handler.code.trim_end_matches(';').len();
                let call = self.tree.expression(handler.snippet().part(0..end));
                self.out.push("return ");
                self.out.piece(call, handler.span);
                self.out.push(&handler.code[end..]);
            }
            HandlerShape::Statements => self.out.expression(handler),
        }
        self.out.close_scope("}");
    }

    fn guard(&mut self, modifier: &str, listener: &Listener<'a>) {
        let mouse_button =
            |number| ["if('button' in $event && $event.button !== ", number, ")return null;"];
        match modifier {
            "stop" => self.out.push("$event.stopPropagation();"),
            "prevent" => self.out.push("$event.preventDefault();"),
            "self" => self.out.push("if($event.target !== $event.currentTarget)return null;"),
            "left" => self.out.push_all(mouse_button("0")),
            "middle" => self.out.push_all(mouse_button("1")),
            "right" => self.out.push_all(mouse_button("2")),
            key if SYSTEM_KEYS.contains(&key) => {
                self.out.push_all(["if(!$event.", key, "Key)return null;"])
            }
            "exact" => {
                let unnamed = SYSTEM_KEYS
                    .iter()
                    .filter(|key| !listener.modifiers.unwrap_or_default().contains(key));
                let held =
                    unnamed.map(|key| format!("$event.{key}Key")).collect::<Vec<_>>().join("||");
                self.out.push_all(["if(", &held]);
                // With all four keys named, Vue writes `if()`. An empty piece lets validation find it.
                if held.is_empty() {
                    self.out.placed(self.tree.made_up("", listener.span), Place::EmptyExactTest);
                }
                self.out.push(")return null;");
            }
            _ => {}
        }
    }

    fn key_filter(&mut self, modifiers: &[&str]) {
        let is_key = |name: &str| {
            !matches!(name, "stop" | "prevent" | "self" | "middle" | "exact")
                && !SYSTEM_KEYS.contains(&name)
        };
        let mut keys = modifiers.iter().filter(|modifier| is_key(modifier)).peekable();
        if keys.peek().is_none() {
            return;
        }
        self.out.push("if(!$event.type.indexOf('key')");
        for key in keys {
            if let Some(code) = key_code(key) {
                self.out.push_all(["&&$event.keyCode!==", &code]);
                continue;
            }
            let (codes, names) = key_alias(key);
            self.out.push("&&");
            self.out.helper("_k(");
            self.out.push("$event.keyCode,");
            self.out.string(key);
            self.out.push_all([",", codes, ",$event.key,", names, ")"]);
        }
        self.out.push(")return null;");
    }
}

/// The modifier as `parseInt` reads it and JavaScript prints it, unless that is zero or no number.
fn key_code(modifier: &str) -> Option<String> {
    let signed = modifier.trim_start_matches(ecma::is_space);
    let unsigned = signed.strip_prefix(['+', '-']).unwrap_or(signed);
    let rest = unsigned.trim_start_matches(|character: char| character.is_ascii_digit());
    let number: f64 =
        signed[..signed.len() - rest.len()].parse().ok().filter(|&number| number != 0.0)?;
    Some(match number.abs() {
        ..1e21 => number.to_string(),
        _ => format!("{number:e}").replace('e', "e+").replace("inf", "Infinity"),
    })
}

/// The `keyCode` and `key` values that a modifier stands for, as code.
fn key_alias(modifier: &str) -> (&'static str, &'static str) {
    match modifier {
        "esc" => ("27", r#"["Esc","Escape"]"#),
        "tab" => ("9", r#""Tab""#),
        "enter" => ("13", r#""Enter""#),
        "space" => ("32", r#"[" ","Spacebar"]"#),
        "up" => ("38", r#"["Up","ArrowUp"]"#),
        "left" => ("37", r#"["Left","ArrowLeft"]"#),
        "right" => ("39", r#"["Right","ArrowRight"]"#),
        "down" => ("40", r#"["Down","ArrowDown"]"#),
        "delete" => ("[8,46]", r#"["Backspace","Delete","Del"]"#),
        _ => ("undefined", "undefined"),
    }
}
