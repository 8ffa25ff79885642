//! What `<script setup>` gives its template: the names at its top level, and its props.

use oxc_ast::AstKind;
use oxc_ast::ast::*;
use oxc_semantic::SymbolId;

use super::declarations::imported_name;
use super::summarizer::Summarizer;
use super::summary::{Shared, Value};

// Where a tag could mean two variables, such as `myForm` and `MyForm`, Vue prefers them in this order.
const CONSTANT: &str = "setup-const";
const REACTIVE: &str = "setup-reactive-const";
const MUTABLE: &str = "setup-let";
const REF: &str = "setup-ref";
const MAYBE_REF: &str = "setup-maybe-ref";

impl<'a> Summarizer<'_, 'a> {
    pub fn top_level(&mut self, program: &Program<'a>) {
        for statement in &program.body {
            match (statement, statement.as_declaration()) {
                (Statement::ImportDeclaration(it), _) => self.top_import(it),
                (Statement::ExportDeclaration(it), _) => self.top_declaration(&it.declaration),
                (_, Some(it)) => self.top_declaration(it),
                _ => {}
            }
        }
    }

    fn expose(&mut self, name: &BindingIdentifier, kind: &'static str) {
        self.summary.top_level.push((name.name.as_str().into(), kind));
    }

    fn top_import(&mut self, it: &ImportDeclaration) {
        let from = it.source.value.as_str();
        for specifier in it.specifiers.iter().flatten().filter(|_| !it.import_kind.is_type()) {
            if matches!(specifier, ImportDeclarationSpecifier::ImportSpecifier(it) if it.import_kind.is_type())
            {
                continue;
            }
            let kind = match imported_name(specifier) {
                "default" if from.ends_with(".vue") => CONSTANT,
                name if name == "*" || from == "vue" => CONSTANT,
                _ => MAYBE_REF,
            };
            self.expose(specifier.local(), kind);
        }
    }

    fn top_declaration(&mut self, it: &Declaration<'a>) {
        use Declaration::*;
        match it {
            _ if it.declare() => {}
            VariableDeclaration(all) => {
                for VariableDeclarator { id, init, .. } in &all.declarations {
                    let kind = match init {
                        _ if !all.kind.is_const() => MUTABLE,
                        Some(value) if id.is_binding_identifier() => kind_of_constant(value),
                        _ => MAYBE_REF,
                    };
                    // Vue drops `const { a } = defineProps()`, and the template reads the prop.
                    if id.is_binding_identifier()
                        || init.as_ref().and_then(called) != Some("defineProps")
                    {
                        id.get_binding_identifiers()
                            .into_iter()
                            .for_each(|name| self.expose(name, kind));
                    }
                }
            }
            FunctionDeclaration(_) | ClassDeclaration(_) | TSEnumDeclaration(_) => {
                it.id().into_iter().for_each(|name| self.expose(name, CONSTANT))
            }
            _ => {}
        }
    }

    pub fn compiler_macro(&mut self, name: &str, call: &CallExpression<'a>, arguments: &[Shared]) {
        let typed = call.type_arguments.as_ref().and_then(|it| it.params.first());
        let given = match (typed, arguments.first()) {
            (Some(props), _) => self.typed_props(props).unwrap_or_else(Value::unknown),
            (None, Some(given)) => given.clone(),
            (None, None) => return,
        };
        let is_props = name == "defineProps";
        let options =
            if is_props { Value::with_key(Value::of_text("props"), given) } else { given };
        self.summary.macro_options.push(options);
    }

    /// Vue takes a literal type, or the name of one that the file declares.
    fn typed_props(&self, it: &TSType<'a>) -> Option<Shared> {
        let members = match it {
            TSType::TSTypeLiteral(it) => &it.members,
            TSType::TSTypeReference(it)
                if let TSTypeName::IdentifierReference(name) = &it.type_name =>
            {
                let symbol = SymbolId::from_usize(self.variable(name)?);
                match self.semantic.symbol_declaration(symbol).kind() {
                    AstKind::TSInterfaceDeclaration(it) if it.extends.is_empty() => &it.body.body,
                    AstKind::TSTypeAliasDeclaration(it)
                        if let TSType::TSTypeLiteral(it) = &it.type_annotation =>
                    {
                        &it.members
                    }
                    _ => return None,
                }
            }
            _ => return None,
        };
        let names = members.iter().map(|member| match member {
            TSSignature::TSPropertySignature(it) => self.key(&it.key, 0),
            TSSignature::TSMethodSignature(it) => self.key(&it.key, 0),
            _ => Value::unknown(),
        });
        Some(Value::List(names.collect()).into())
    }
}

fn called<'e>(it: &'e Expression) -> Option<&'e str> {
    let Expression::CallExpression(call) = it else { return None };
    Some(call.callee.get_identifier_reference()?.name.as_str())
}

fn kind_of_constant(value: &Expression) -> &'static str {
    use Expression::*;
    match value.without_parentheses() {
        _ if matches!(called(value), Some("reactive" | "defineProps")) => REACTIVE,
        _ if matches!(called(value), Some("defineEmits" | "withDefaults")) => CONSTANT,
        _ if called(value) == Some("ref") => REF,
        ObjectExpression(_) | ArrayExpression(_) | ClassExpression(_) => CONSTANT,
        UnaryExpression(_) | BinaryExpression(_) | UpdateExpression(_) => CONSTANT,
        TemplateLiteral(_) | TaggedTemplateExpression(_) => CONSTANT,
        other if other.is_function() || other.is_literal() => CONSTANT,
        _ => MAYBE_REF,
    }
}
