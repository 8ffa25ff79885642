//! Other messages and severities for a code of the catalogue. `undefined-name`, for example, has a message of its own for
//! `window`, which exists but which a template can't see.

use crate::catalogue::{Category, Cause, Code, Severity};

impl Code {
    /// Its own severity first, then any other that it is reported with.
    pub fn severities(self) -> Vec<Severity> {
        let mut all = vec![Cause::from(self).severity];
        for cause in Cause::ALL.iter().filter(|cause| cause.code == self) {
            all.extend((!all.contains(&cause.severity)).then_some(cause.severity));
        }
        all
    }

    /// The codes that a user may name to silence them. An error with such a code is still reported.
    pub fn silenceable() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|code| code.severities() != [Severity::Error])
    }
}

macro_rules! causes {
    ($($category:ident $name:ident of $code:ident $message:literal help $help:literal)*) => {
        impl Cause {
            $(pub const $name: Self = Self::new(Category::$category, Code::$code, [$message, $help]);)*

            pub const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

causes! {
    Loss BLOCK_CLOSES_ROOT of SeveralRoots "<{}> can't stand in a <p>, so it closes the root, and it and what follows are dropped."
        help "Use a <div> in place of the <p>."
    Error BLANK_BETWEEN_BRANCHES of TextBetweenBranches "White space or a comment that is kept elsewhere can't stand between two branches of a v-if."
        help "Move it into a branch, or out of the chain."
    Error EMPTY_INLINE_TEMPLATE of InlineTemplateChildren "An inline template needs exactly one child element."
        help "Give it one."
    Loss SLOT_GIVEN_TWICE of ScopedSlotOverwritten "This slot is dropped, since a later one is also named `{}`, and neither has a condition."
        help "Merge the two, or rename one."
    Loss SLOT_GIVEN_BY_COMPONENT of ScopedSlotOverwritten "This slot is dropped, since the component's own v-slot is also named `{}`."
        help "Move the component's v-slot to a <template>, and merge the two or rename one."

    Warning NOT_REACTIVE of UndefinedName "The component does not declare `{}`, so assigning to it does not update the page."
        help "Declare it in `data`."
    Warning BROWSER_GLOBAL of UndefinedName "The component has no `{}`, and a template can't see the global of that name."
        help "Use it in a method or a computed property."
    Warning NOT_IN_CONTEXT of UndefinedName "The context of a functional template has no `{}`."
        help "Read a prop from `props`, and a method from `$options.methods`."

    // What comes close to an error, but loses nothing.
    Warning JUNK_BETWEEN_BLOCKS of DroppedTag "`{}` is no block, and is ignored."
        help "Remove it."
    Warning EMPTY_BLOCK_NEVER_CLOSED of BlockNeverClosed "This {} is never closed."
        help "Close it."
    Warning BLOCK_DROPPED_WITHOUT_LOSS of BlockGivenTwice "Vue drops this <{}> for a later one, unless another tool takes one of the two out first."
        help "Remove one of the two, or make it a custom block."
    Warning OPERATOR_CALLED_IN_VALUE of MethodNamedDelete "`{}` is an operator here, so a method of that name is never called."
        help "Rename the method. If you mean the operator, leave out the parentheses."

    // What comes close to a correction, but has no one right reading.
    Warning HANDLER_DISCARDS_FUNCTION of HandlerNeverCalled "The handler works out `{}`, and never calls it."
        help "Write the call, as in `save($event)`, or move the code to a method."
    Warning NO_ASSIGNMENT_TARGET of AssignmentTargetMisread "`{}` is nothing to assign to, so updates fail or go elsewhere."
        help "End in one property, as in `(editing ? draft : user).name`, or use a computed property with a setter."
    Warning ENTITY_WITHOUT_SEMICOLON of EntityInExpression "`{}` starts with the name of an entity, and is decoded before the expression is read."
        help "Write `&amp;` for the ampersand. If you mean the entity, end it with a semicolon."
    Warning LITERAL_OVER_LINES of CondenseChangesExpression "Condensing white space changes this literal, since it has a line break."
        help "Write its white space as escapes, such as `\\x20` and `\\n`."
    Warning ENTITY_ON_COMPONENT of EntityInAttribute "`{}` is not decoded on a component, so it stays as written."
        help "Write the character itself. If you mean the text, start it with `&amp;`."
    Warning UNICODE_SPACE_IN_INDENTATION of UnicodeSpaceDropped "{} stands in white space with a line break, so it is dropped or made a plain space."
        help "Write it as an entity, such as `&nbsp;` or `&#x3000;`."
    Warning STYLE_LACKS_SEMICOLON of StyleValueCutAtLineBreak "`{}` seems to lack a semicolon, so only its first line applies."
        help "End each declaration with a semicolon."
    Warning STYLE_NEVER_CLOSED of StyleSplitInString "A quote or a bracket in `{}` is never closed."
        help "Close it."
    Warning STYLE_FALLBACK_LOST of StyleRepeatedProperty "Only one `{}` of this style is kept, since a fallback works neither with `!important` nor where v-show may hide the element."
        help "Move the declarations to a style sheet."
    Warning SLOT_ALWAYS_OVERWRITTEN of ScopedSlotOverwritten "The slot `{}` is given more than once, and only the last counts."
        help "Chain the templates with v-else, or move the v-if or v-for inside one."
    Warning SLOT_UNDER_ELEMENT of NestedSlotScopeDropped "This scoped slot goes to the <{}> around it, which is no component, so it is never shown."
        help "Make it a direct child of the component. It can have the v-for or the v-if itself."
    Warning BRANCH_REPEATS_WITH_LOOP of LoopBranchNotFlattened "This branch lies inside the first branch's loop, so its list is repeated for each item."
        help "Move the first branch's v-if to a <template> around it."
    Warning COMPILED_IN_V_PRE of MarkupLostInVPre "This <{}> is compiled in spite of v-pre."
        help "To show markup as text, write `&lt;` for `<`. To insert it as it is, use v-html."
    Warning THIS_IS_NOT_THE_COMPONENT of ThisInCallback "`this` is not the component inside {}."
        help "Leave out `this.`. In a handler, the element is `$event.currentTarget`."
    Warning SERVER_DROPS_PROPERTY of ServerDropsBinding "The server's HTML leaves out the binding `{}`."
        help "Use v-text."
}
