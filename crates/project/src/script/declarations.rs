//! Notes what variables hold, what functions return, and what the script exports.

use oxc_ast::AstKind;
use oxc_ast::ast::*;
use oxc_semantic::{AstNode, NodeId};

use super::summarizer::Summarizer;
use super::summary::{Effect, Instance, Shared, Value};

impl<'a> Summarizer<'_, 'a> {
    pub fn declaration(&mut self, node: &AstNode<'a>) {
        let id = node.id();
        match node.kind() {
            AstKind::VariableDeclarator(it) => self.declarator(id, it),
            AstKind::Function(it) => {
                self.name(it.id.as_ref(), Value::Function(id.index()).into());
                self.function(id, &it.params);
            }
            AstKind::ArrowFunctionExpression(it) => {
                self.function(id, &it.params);
                if let Some(value) = it.body.as_expression() {
                    self.add_return(id.index(), self.value(value));
                }
            }
            AstKind::Class(it) => {
                self.name(it.id.as_ref(), self.class(it, 0));
                let base = it.heritage.as_ref().map(|it| Effect::Base(self.value(&it.expression)));
                self.summary.effects.extend(base);
            }
            AstKind::ReturnStatement(ReturnStatement { argument: Some(it), .. }) => {
                let (value, function) = (self.value(it), self.functions_around(id).next());
                match function {
                    Some(function) => self.add_return(function.index(), value),
                    // It nests too deeply to tell, so it may be that of any function.
                    None => self.summary.functions.clear(),
                }
            }
            AstKind::AwaitExpression(it)
                if let Some(function) = self.functions_around(id).next() =>
            {
                self.first_waits.entry(function.index()).or_insert(it.span.start);
            }
            AstKind::IdentifierReference(it) => self.reassignment(id, it),
            AstKind::ImportDeclaration(it) => self.import(it),
            other => self.export(other),
        }
    }

    fn name(&mut self, name: Option<&BindingIdentifier>, value: Shared) {
        if let Some(symbol) = name.and_then(|name| name.symbol_id.get()) {
            self.give(symbol.index(), value);
        }
    }

    fn declarator(&mut self, id: NodeId, it: &VariableDeclarator<'a>) {
        let statement = self.parent(self.semantic.nodes().parent_id(id));
        match &it.init {
            Some(value) => self.bind(&it.id, self.value(value)),
            None if statement.is_iteration_statement() => self.bind(&it.id, Value::unknown()),
            None => {}
        }
    }

    /// What is nested more deeply, or in an array, gets no value and so is unknown.
    fn bind(&mut self, pattern: &BindingPattern<'a>, value: Shared) {
        match pattern {
            BindingPattern::BindingIdentifier(name) => self.name(Some(name), value),
            BindingPattern::ObjectPattern(it) => {
                for BindingProperty { key, value: inner, .. } in &it.properties {
                    if let BindingPattern::BindingIdentifier(name) = inner {
                        self.name(Some(name), Value::member(value.clone(), self.key(key, 0)));
                    }
                }
            }
            BindingPattern::ArrayPattern(_) | BindingPattern::AssignmentPattern(_) => {}
        }
    }

    fn reassignment(&mut self, id: NodeId, it: &IdentifierReference) {
        let is_written = |reference| self.semantic.scoping().get_reference(reference).is_write();
        if let Some(variable) = self.variable(it).filter(|_| is_written(it.reference_id())) {
            let value = match self.parent(id) {
                AstKind::AssignmentExpression(it) if it.operator.is_assign() => {
                    self.value(&it.right)
                }
                _ => Value::unknown(),
            };
            self.give(variable, value);
        }
    }

    fn function(&mut self, id: NodeId, parameters: &FormalParameters<'a>) {
        let function = id.index();
        self.summary.functions.entry(function).or_default().parameters = parameters.items.len();
        for (index, FormalParameter { pattern, .. }) in parameters.items.iter().enumerate() {
            // Such as `Vue`, `_Vue` and `localVue`.
            let is_named_vue =
                pattern.get_identifier_name().is_some_and(|it| it == "vue" || it.ends_with("Vue"));
            let value = match is_named_vue || index == 0 && self.is_install(id) {
                true => Value::Vue,
                false => Value::Instance(Instance { function, parameter: Some(index) }),
            };
            self.bind(pattern, value.into());
        }
    }

    fn add_return(&mut self, function: usize, value: Shared) {
        if let Some(function) = self.summary.functions.get_mut(&function) {
            function.returns.push(value);
        }
    }

    /// Whether the function is a plugin's `install`.
    fn is_install(&self, function: NodeId) -> bool {
        let is = |name: Option<&str>| name == Some("install");
        match (self.semantic.nodes().kind(function), self.parent(function)) {
            (AstKind::Function(it), _) if is(it.id.as_ref().map(|it| it.name.as_str())) => true,
            (_, AstKind::ObjectProperty(it)) => is(it.key.static_name().as_deref()),
            (_, AstKind::MethodDefinition(it)) => is(it.key.static_name().as_deref()),
            (_, AstKind::VariableDeclarator(it)) => is(it.id.get_identifier_name().as_deref()),
            (_, AstKind::AssignmentExpression(it)) => is(it.left.get_identifier_name()),
            _ => false,
        }
    }

    fn import(&mut self, it: &ImportDeclaration) {
        for specifier in it.specifiers.iter().flatten() {
            // Such as `import Vue from 'nativescript-vue'`. One of the project's own files is followed.
            let is_vue = specifier.local().name == "Vue"
                && !it.source.value.starts_with(['.', '~'])
                && !it.source.value.starts_with("@/");
            let value = if is_vue {
                Value::Vue.into()
            } else {
                Value::import(&it.source.value, imported_name(specifier))
            };
            self.name(Some(specifier.local()), value);
        }
    }

    fn export(&mut self, node: AstKind<'a>) {
        match node {
            AstKind::ExportDefaultDeclaration(it) => {
                let value = match &it.declaration {
                    ExportDefaultDeclarationKind::FunctionDeclaration(it) => {
                        Value::Function(it.node_id.get().index()).into()
                    }
                    ExportDefaultDeclarationKind::ClassDeclaration(it) => self.class(it, 0),
                    other => other.as_expression().map_or(Value::unknown(), |it| self.value(it)),
                };
                self.add_export("default", value);
            }
            AstKind::ExportDeclaration(it) => {
                for name in declared_names(&it.declaration) {
                    self.add_export(&name.name, Value::Variable(name.symbol_id().index()).into());
                }
            }
            AstKind::ExportNamedDeclaration(it) => {
                for ExportSpecifier { local, exported, .. } in &it.specifiers {
                    if let ModuleExportName::IdentifierReference(local) = local {
                        self.add_export(&exported.name(), self.identifier(local).into());
                    }
                }
            }
            AstKind::ExportFromDeclaration(it) => {
                for ExportSpecifier { local, exported, .. } in &it.specifiers {
                    let value = Value::import(&it.source.value, &local.name());
                    self.add_export(&exported.name(), value);
                }
            }
            AstKind::ExportAllDeclaration(it) => {
                match (&it.exported, Value::import(&it.source.value, "*")) {
                    (Some(name), all) => self.add_export(&name.name(), all),
                    (None, all) => self.summary.export_all.push(all),
                }
            }
            _ => {}
        }
    }

    pub fn add_export(&mut self, name: &str, value: Shared) {
        self.summary.exports.entry(name.into()).or_default().push(value);
    }
}

pub(super) fn imported_name<'a>(it: &ImportDeclarationSpecifier<'a>) -> &'a str {
    match it {
        ImportDeclarationSpecifier::ImportSpecifier(it) => it.imported.name().as_str(),
        ImportDeclarationSpecifier::ImportDefaultSpecifier(_) => "default",
        ImportDeclarationSpecifier::ImportNamespaceSpecifier(_) => "*",
    }
}

fn declared_names<'d, 'a>(it: &'d Declaration<'a>) -> Vec<&'d BindingIdentifier<'a>> {
    match it {
        Declaration::VariableDeclaration(it) => {
            it.declarations.iter().flat_map(|it| it.id.get_binding_identifiers()).collect()
        }
        other => other.id().into_iter().collect(),
    }
}
