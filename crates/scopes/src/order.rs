//! The order of an element's wrappers, which is Vue's unless that leaves a variable out of scope.

use vuepeg_render_tree::{Element, Holder};

/// What the generator writes around an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrapper {
    Loop,
    /// The tests of `v-if`, and the later branches.
    Chain,
    /// The function of a scoped slot.
    Slot,
    Once,
}

/// What an element is written as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Vnode,
    /// With `v-once`, Vue tests `v-if` before it loops. That fails if the test reads the loop's variable.
    VnodeTestedInLoop,
    /// An item in a component's list of scoped slots.
    SlotEntry,
    /// Server code has no `v-once`.
    Server,
    /// In server code, an element that is left to client code, such as a component.
    ClientInServer,
}

/// Outermost first.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wrappers(pub [Option<Wrapper>; 4]);

impl Wrappers {
    #[inline]
    pub fn of(element: &Element, form: Form) -> Self {
        use Wrapper::*;
        let order: &[Wrapper] = match form {
            Form::Vnode if element.holder() == Some(Holder::Props) => &[Slot, Chain],
            Form::SlotEntry if element.holder() == Some(Holder::Group) => &[Loop, Chain],
            Form::Vnode if element.once => &[Chain, Once, Loop],
            Form::Vnode | Form::Server => &[Loop, Chain],
            Form::VnodeTestedInLoop | Form::ClientInServer => &[Loop, Chain, Once],
            Form::SlotEntry if element.tests_inside_slot() => &[Loop, Slot, Chain, Once],
            Form::SlotEntry => &[Chain, Loop, Slot, Once],
        };
        let applies = |wrapper: &&Wrapper| match wrapper {
            Loop => element.v_for().is_some(),
            Chain => element.condition().is_some(),
            Slot => true,
            Once => element.once && (form != Form::SlotEntry || !element.is_template()),
        };
        let mut applying = order.iter().filter(applies).copied();
        Self([applying.next(), applying.next(), applying.next(), applying.next()])
    }

    pub fn iter(self) -> impl Iterator<Item = Wrapper> {
        self.0.into_iter().flatten()
    }
}
