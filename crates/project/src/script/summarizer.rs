//! The state of reading one script. The other files add its methods.

use oxc_ast::AstKind;
use oxc_ast::ast::IdentifierReference;
use oxc_semantic::{NodeId, Semantic};
use rustc_hash::FxHashMap;

use super::summary::{Effect, Shared, Summary, Value};

/// Bounds the search for the function around a node, and so keeps the time linear.
const MOST_ANCESTORS: usize = 200;
/// The most properties and aliases that are followed from `a.b.c` back to `a`.
const MOST_STEPS: usize = 8;

pub(super) struct Summarizer<'s, 'a> {
    pub semantic: &'s Semantic<'a>,
    pub summary: Summary,
    /// By function, where its first `await` starts.
    pub first_waits: FxHashMap<usize, u32>,
}

/// `root.keys[0].keys[1]`
pub(super) struct Path {
    pub root: Shared,
    pub keys: Vec<Shared>,
}

impl Path {
    /// The keys, with `""` for one that is computed.
    pub fn names(&self) -> Vec<&str> {
        self.keys.iter().map(|key| key.text().unwrap_or_default()).collect()
    }
}

impl<'s, 'a> Summarizer<'s, 'a> {
    pub fn new(semantic: &'s Semantic<'a>) -> Self {
        Self { semantic, summary: Summary::default(), first_waits: FxHashMap::default() }
    }

    pub fn note(&mut self, effect: Effect) {
        self.summary.effects.push(effect);
    }

    pub fn variable(&self, it: &IdentifierReference) -> Option<usize> {
        let reference = self.semantic.scoping().get_reference(it.reference_id.get()?);
        Some(reference.symbol_id()?.index())
    }

    pub fn give(&mut self, variable: usize, value: Shared) {
        self.summary.variables.entry(variable).or_default().push(value);
    }

    pub fn parent(&self, node: NodeId) -> AstKind<'a> {
        self.semantic.nodes().parent_kind(node)
    }

    /// Innermost first, arrow functions too.
    pub fn functions_around(&self, node: NodeId) -> impl Iterator<Item = NodeId> + use<'s, 'a> {
        let nodes = self.semantic.nodes();
        let ancestors = nodes.ancestor_ids(node).take(MOST_ANCESTORS);
        ancestors.filter(move |&id| nodes.kind(id).is_function_like())
    }

    /// Sees through variables such as `vm` in `const vm = this`.
    pub fn path(&self, mut root: Shared) -> Path {
        let mut keys = Vec::new();
        for _ in 0..MOST_STEPS {
            root = match &*root {
                Value::Member { object, key } => {
                    keys.insert(0, key.clone());
                    object.clone()
                }
                Value::Variable(variable) if let Some(alias) = self.alias(*variable) => alias,
                _ => break,
            };
        }
        Path { root, keys }
    }

    fn alias(&self, variable: usize) -> Option<Shared> {
        use Value::{Instance, Member, Variable, Vue};
        let first = self.summary.variables.get(&variable)?.first()?;
        matches!(**first, Instance(_) | Member { .. } | Variable(_) | Vue).then(|| first.clone())
    }
}
