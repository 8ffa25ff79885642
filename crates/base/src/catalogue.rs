//! Every diagnostic. A code's name is public and never changes; its wording may.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Tip,
    /// The code is the reference's, but does not do what the template says.
    Warning,
}

macro_rules! catalogue {
    ($($severity:ident $code:ident $name:literal $message:literal fix $fix:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Code { $($code),* }

        impl Code {
            pub const ALL: &[Code] = &[$(Code::$code),*];

            pub fn name(self) -> &'static str {
                match self { $(Code::$code => $name),* }
            }

            pub fn severity(self) -> Severity {
                match self { $(Code::$code => Severity::$severity),* }
            }

            /// A `{}` in it stands for the subject of the report.
            pub fn message(self) -> &'static str {
                match self { $(Code::$code => $message),* }
            }

            pub fn fix(self) -> &'static str {
                match self { $(Code::$code => $fix),* }
            }
        }
    };
}

impl Code {
    /// The codes that a user may silence.
    pub fn warnings_and_tips() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|code| code.severity() != Severity::Error)
    }

    /// Whether the template was not compiled at all, so that the code beside the error is not its own.
    pub fn is_refusal(self) -> bool {
        use Code::*;
        matches!(
            self,
            InvalidOption
                | HookUnsupported
                | FileTooLarge
                | NestedTooDeeply
                | TooManyBranches
                | CodeTooDeep
                | TooDeepForWasm
                | CodeTooLarge
                | TooManyFilters
                | ExpressionTooDeep
                | ExpressionTooLong
                | ExpressionTooComplex
                | TemplateTooLarge
        )
    }
}

catalogue! {
    // Markup
    Error UnclosedTag "unclosed-tag" "<{}> is never closed."
        fix "Add its end tag, or close it with `/>`."
    Error MalformedEnd "malformed-end" "The template ends in markup that can't be read: `{}`."
        fix "Finish the tag or comment, or write `&lt;` for a less-than sign."
    Error TextOutsideRoot "text-outside-root" "The text `{}` lies outside the root element and is dropped."
        fix "Move it into the root element."
    Error SeveralRoots "several-roots" "<{}> is a second root element and is dropped."
        fix "Wrap the roots in one element, or chain them with v-if and v-else."
    // @vue/test-utils expects this error for slots that are given as text, and knows it by its first words.
    Error FragmentRoot "fragment-root" "Cannot use <{}> as component root element: it may render several nodes."
        fix "Wrap it in an element."
    Error LoopOnRoot "loop-on-root" "The root can't have v-for, since that renders several elements."
        fix "Wrap the loop in an element."
    Error SideEffectTag "side-effect-tag" "<{}> has side effects and is left out of the template."
        fix "Move it to a block of its own in the .vue file."
    Error DuplicateAttribute "duplicate-attribute" "`{}` is given twice."
        fix "Remove one, or merge their values."
    Error InterpolationInAttribute "interpolation-in-attribute" "`{}` holds an interpolation, which stays plain text in an attribute."
        fix "Bind the attribute: `:title=\"name\"` in place of `title=\"{{ name }}\"`."

    // Directives
    Error InvalidDynamicArgument "invalid-dynamic-argument" "The dynamic argument of `{}` holds a space, a quote, `<`, `>` or `/`."
        fix "Move the expression to a computed property."
    Error EmptyBinding "empty-binding" "`{}` has no value to bind."
        fix "Give it an expression, or drop the colon."
    Error InvalidLoop "invalid-v-for" "`{}` is not a loop."
        fix "Write it as `item in items` or `(item, index) in items`."
    Error StrayElse "stray-else" "`{}` follows no element with v-if, so its element is dropped."
        fix "Put it right after an element with v-if or v-else-if."
    Error TextBetweenBranches "text-between-branches" "`{}` stands between two branches of a v-if and is dropped."
        fix "Move it into a branch, or out of the chain."
    Error KeyOnTemplate "key-on-template" "<template> renders no element, so it can't have a key."
        fix "Put the key on the elements inside it."
    Error KeyOnSlot "key-on-slot" "<slot> may render several nodes, so it can't have a key."
        fix "Put the key on an element around it."
    Error OnceInUnkeyedLoop "once-in-unkeyed-loop" "v-once has no effect in a v-for without a key."
        fix "Add `:key` to the element that has the v-for."
    Error PassivePrevent "passive-prevent" "A passive listener can't prevent the default action."
        fix "Remove `.passive` or `.prevent`."
    Error ModelOnAlias "model-on-alias" "v-model writes to the loop variable `{}`, which leaves the list as it is."
        fix "Bind to a property of the item, or to `list[index]`."
    Error ModelOnFileInput "model-on-file-input" "A file input is read-only, so v-model can't set it."
        fix "Listen to `@change` instead."
    Error ModelWithValue "model-with-value" "`{}` competes with v-model, which binds the value itself."
        fix "Remove one of the two."
    Error InlineTemplateChildren "inline-template-children" "An inline template needs exactly one child element."
        fix "Wrap its content in one element."
    Tip UnkeyedComponentLoop "unkeyed-component-loop" "<{}> is repeated without a key, so its state may pass to another item."
        fix "Add `:key` with the item's identity."
    Tip IndexKeyInTransition "index-key-in-transition" "The index `{}` is no better than no key in a <transition-group>."
        fix "Use the item's identity as the key."

    // Syntax switches
    Error SyntaxMisuse "syntax-misuse" "{}"
        fix "Correct it, or write it in Vue 2's own syntax."

    // Slots
    Error MixedSlotSyntax "mixed-slot-syntax" "v-slot is mixed with `slot` or `slot-scope` on one element."
        fix "Keep v-slot alone: it gives both the name and the props."
    Error SlotOutsideComponent "slot-outside-component" "`{}` is neither on a component nor on a <template> directly inside one."
        fix "Move it to a <template> that is a direct child of the component."
    Error AmbiguousDefaultSlot "ambiguous-default-slot" "The component has `{}` itself, and other scoped slots inside it."
        fix "Move the default slot into a <template> of its own."
    Error UnnamedSlotShorthand "unnamed-slot-shorthand" "`#` needs a slot name."
        fix "Write `#default`."
    Tip DeprecatedScope "deprecated-scope" "The `scope` attribute is deprecated."
        fix "Use v-slot."
    Tip SlotScopeWithLoop "slot-scope-with-loop" "<{}> has both slot-scope and v-for, and the loop can't see the slot's props."
        fix "Move slot-scope to a <template> around it."

    // JavaScript
    Error InvalidExpression "invalid-expression" "The expression is not valid JavaScript: {}."
        fix "Write one expression. Statements belong in a method or a computed property."
    Error InvalidHandler "invalid-handler" "The handler is not valid JavaScript: {}."
        fix "Write a method's name, one function, or statements. Comment with `/* */`, not `//`."
    Error InvalidParameters "invalid-parameters" "The variables of the loop or slot are not valid: {}."
        fix "Write distinct names or destructuring patterns, such as `item` or `{ id, name }`."
    Error InvalidTarget "invalid-assignment-target" "`{}` can't be assigned to."
        fix "Use a variable or a property. v-model and `.sync` can write to a computed property with a setter."
    Error UnquotableName "unquotable-name" "The name `{}` breaks the string that it is put in."
        fix "Remove its quotes, backslashes and line breaks."
    Error ExactWithAllKeys "exact-with-all-keys" "`.exact` has no key left to rule out, which makes the code invalid."
        fix "Remove `.exact`."
    Error NotStrict "not-strict" "A module is strict code, where this is not allowed: {}."
        fix "Write it in a way that strict mode allows, or move it to a method."

    // Files and options
    Error InvalidOption "invalid-option" "{}"
        fix "Correct the option."
    Error UnreadableFile "unreadable-file" "The file can't be read: {}."
        fix "Check its path and its permissions."
    Error NotUtf8 "not-utf-8" "The file is not UTF-8, nor UTF-16 with a byte order mark."
        fix "Save it as UTF-8."
    Error OutputNotWritten "output-not-written" "The output was not written: {}."
        fix "Rename the input, or choose another --out-dir."
    Error FixNotWritten "fix-not-written" "The fixes were not written: {}."
        fix "Check the permissions of the file's folder, and run `check --fix` again."
    Error InternalError "internal-error" "vuepeg failed on this file, through a fault of its own."
        fix "Report it, with the template."
    Error TemplateHidden "template-hidden" "This markup is never finished, so Vue finds no <template> block."
        fix "Close the tag, block or comment that starts here."
    Error TemplateLetterCase "template-letter-case" "Vue does not take <{}> for the template block."
        fix "Write <template> in lower case."
    Tip TemplateNotInline "template-not-inline" "The template is in the file `{}`, and was not compiled."
        fix "Compile that file."
    Tip TemplateNotHtml "template-not-html" "The template is written in {}, and was not compiled."
        fix "Turn it into HTML first. The bundler plugins and `compileTemplate` do so."
    Tip SetupNotBound "setup-not-bound" "The module reads every name from the component, since <script setup> can't be read."
        fix "Correct the script, and write it in JavaScript or TypeScript, in this file."

    // Hooks
    Error HookUnsupported "hook-unsupported" "A compiler hook {}, which vuepeg can't honour."
        fix "Change the attributes in `preTransformNode` instead. docs/hooks.md lists what works."
    Error HookError "hook-error" "{}"
        fix "This comes from a hook in `compilerOptions`: see its documentation."
    Tip HookTip "hook-tip" "{}"
        fix "This comes from a hook in `compilerOptions`: see its documentation."

    // Limits
    Error FileTooLarge "file-too-large" "The input is larger than the limit of 16 MiB."
        fix "Split it into components."
    Error TemplateTooLarge "template-too-large" "The template is past the limit of {}."
        fix "Split it into components."
    Error NestedTooDeeply "nested-too-deeply" "Elements nest deeper than the limit of 500 levels."
        fix "Close the open tags, or move a part into a component."
    Error TooManyBranches "too-many-branches" "The v-if chain is longer than the limit of 2,000 branches."
        fix "Choose from a table instead, with `<component :is>`."
    Error CodeTooDeep "code-too-deep" "Loops, slots, branches and expressions together nest past the limit of what JavaScript engines load."
        fix "Move a part into a component."
    Error TooDeepForWasm "too-deep-for-wasm" "The template nests past the limit of the stack that WebAssembly has here."
        fix "Move a part into a component, or compile it in Node, outside a bundle."
    Error CodeTooLarge "code-too-large" "This value is copied so often that the code would pass the limit of 16 times the template's size."
        fix "Move the value to a computed property."
    Error TooManyFilters "too-many-filters" "The filter chain is longer than the limit of 1,000 filters."
        fix "Move the work to a method."
    Error ExpressionTooDeep "expression-too-deep" "The expression nests deeper than the limit of 200 levels."
        fix "Move a part of it to a method or a computed property."
    Error ExpressionTooLong "expression-too-long" "The expression is past the limit of 2,000 operations in a chain, or of 10,000 arguments."
        fix "Move a part of it to a method or a computed property."
    Error ExpressionTooComplex "expression-too-complex" "The expression is past the limit of {}."
        fix "Move a part of it to a method or a computed property."

    // Hazards
    Warning DroppedTag "dropped-tag" "The tag `{}` is malformed and is dropped."
        fix "Look for a missing or extra quote. In text, write `&lt;` for a less-than sign."
    Warning ListenerObjectModifiers "listener-object-modifiers" "`{}` has modifiers, which v-on ignores when it has no event name."
        fix "Remove them, or bind each event by name."
    Warning HandlerNeverCalled "handler-never-called" "The handler works out `{}`, and never calls it."
        fix "Write the call, as in `save($event)`, or move the code to a method."
    Warning DynamicEventMadeStatic "dynamic-event-made-static" "Two listeners spell their event alike, so this one listens to an event that is literally called `{}`."
        fix "Merge the listeners into one."
    Warning AssignmentTargetMisread "assignment-target-misread" "Vue misreads `{}` as something to assign to, so updates fail or go elsewhere."
        fix "End in one property, as in `(editing ? draft : user).name`, or use a computed property with a setter."
    Warning AssignmentToLocal "assignment-to-local" "`{}` is a variable of a loop or slot, so what is assigned to it is lost."
        fix "Assign to a property of the item, or to `list[index]`."
    Warning LocalShadowsHelper "local-shadows-helper" "The variable `{}` hides a function that the generated code calls."
        fix "Rename the variable."
    Warning FilterPipeMissed "filter-pipe-missed" "Vue misses the pipe before `{}`, so it is a bitwise OR and the filter never runs."
        fix "Put parentheses around what stands before a `/`, as in `(total) / 2`, or move the expression to a computed property."
    Warning FilterInDirective "filter-in-v-text-or-v-html" "This directive takes no filters, so the pipe before `{}` is a bitwise OR."
        fix "Call a method instead. If you mean a bitwise OR, put it in parentheses."
    Warning TagInsideInterpolation "tag-inside-interpolation" "Markup splits this interpolation, so it is shown as text."
        fix "Write `&lt;` for `<`, or put a space after it. To render markup, use v-if or v-html."
    Warning DelimiterInsideString "delimiter-inside-string" "The interpolation ends at this `{}`, in the middle of its expression."
        fix "Keep the delimiter's characters apart: `'}' + '}'` in a string, `} }` in an object."
    Warning EntityInExpression "entity-in-expression" "`{}` starts with the name of an entity, and is decoded before the expression is read."
        fix "Write `&amp;` for the ampersand. If you mean the entity, end it with a semicolon."
    Warning CondenseChangesExpression "condense-changes-expression" "Condensing white space changes this literal."
        fix "Write its white space as escapes, such as `\\x20` and `\\n`."
    Warning EntityInAttribute "entity-in-attribute" "Vue does not decode `{}` in an attribute, so it stays as written."
        fix "Write the character itself. If you mean the text, start it with `&amp;`."
    Warning UnicodeSpaceDropped "unicode-space-dropped" "Vue takes {} for white space when it stands alone, and drops it or makes it a plain space."
        fix "Write it as an entity, such as `&nbsp;` or `&#x3000;`."
    Warning NestedPreLosesWhitespace "nested-pre-loses-whitespace" "This text follows a <pre> inside a <pre>, so its white space is not kept."
        fix "Use <code> or <span> for the inner element."
    Warning TextareaWhitespaceLost "textarea-whitespace-lost" "Some of the white space in this <textarea> is lost."
        fix "Give the text with v-model or `:value`."
    Warning StyleValueCutAtLineBreak "style-value-cut-at-line-break" "Vue cuts `{}` at its line break."
        fix "Keep each declaration on one line, and end it with a semicolon."
    Warning StyleComment "style-comment" "Vue knows no comments in a style, so `{}` changes which declarations apply."
        fix "Remove the comment."
    Warning StyleRepeatedProperty "style-repeated-property" "Vue keeps only the last `{}` of a style, where a browser reads each in turn."
        fix "Remove one, or move the declarations to a style sheet."
    Warning StyleSplitInString "style-split-in-string" "Vue does not find where `{}` ends, since it splits a style without regard to quotes."
        fix "Bind the value in an object with `:style`, or move it to a style sheet."
    Warning OnceOutsideScope "once-outside-scope" "v-once moves this code to where the variable `{}` is not in scope."
        fix "Remove v-once, or put it on an element around the loop or the component."
    Warning OnceStillUpdates "once-still-updates" "v-once does not hold here, and the content still updates."
        fix "Put v-once on a plain element around the content."
    Warning StaleSlotInElseBranch "stale-slot-in-else-branch" "Another branch reuses this <{}>, and Vue does not see that their slots differ."
        fix "Give the component a different `key` in each branch."
    Warning StaleSlotProp "stale-slot-prop-in-else-branch" "This slot is marked as stable, so it keeps the first value of `{}`."
        fix "Declare the outer slot or loop on a <template> of its own, around the whole chain."
    Warning ScopedSlotOverwritten "scoped-slot-overwritten" "The slot `{}` is given more than once, and only the last counts."
        fix "Chain the templates with v-else, or move the v-if or v-for inside one. Spell dynamic names differently."
    Warning SlotLostInElseBranch "slot-lost-in-else-branch" "This branch does not reach its own slot, since the first branch decides what the chain is."
        fix "Write every branch as a <template> with v-slot, or give each a v-if of its own."
    Warning LoopBranchNotFlattened "loop-branch-not-flattened" "This branch is a list inside the first branch's loop, so it is repeated, or shown as `undefined`."
        fix "Move the first branch's v-if to a <template> around it."
    Warning MarkupLostInVPre "markup-lost-in-v-pre" "This <{}> is compiled in spite of v-pre."
        fix "To show markup as text, write `&lt;` for `<`. To insert it as it is, use v-html."
    Warning DirectiveOnTemplateOrSlot "directive-on-template-or-slot" "<{}> renders no element, so this directive is dropped."
        fix "Put it on an element. In place of v-show, v-if works here."
    Warning ServerAttributeUnescaped "server-attribute-unescaped" "The server writes `{}` without escaping it for HTML, so the browser reads another value."
        fix "Bind it to data or a computed property. In a style, avoid line breaks and double quotes."
    Warning ServerDropsBinding "server-drops-binding" "The server's HTML leaves out the binding `{}`."
        fix "Use `v-bind=\"{ [name]: value }\"` for a dynamic name, and v-text or v-html for content."
    Warning ServerBranchAfterHtml "server-branch-after-v-html" "After a branch with v-html or v-text, the server writes this <{}> as a bare tag, and runs no component, slot or directive in it."
        fix "Move the first branch's v-if to a <template> around it."
    Warning ServerShowErasesDisplay "server-v-show-erases-display" "When v-show is true, the server writes an empty `display` over the element's own."
        fix "Set `display` in a class."
    Warning ThisInCallback "this-in-callback" "`this` is not the component inside {}."
        fix "Leave out `this.`. In a handler, the element is `$event.currentTarget`."
    Warning BlockClosesParagraph "block-closes-paragraph" "<{}> closes the <p> around it, so the directives and the slot of that <p> don't apply to it."
        fix "Use a <div> in place of the <p>."
    Warning NestedSlotScopeDropped "nested-slot-scope-dropped" "This scoped slot goes to the <{}> around it, which is no component, so it is never shown."
        fix "Make it a direct child of the component. It can have the v-for or the v-if itself."
    Warning FunctionalModelNeedsSet "functional-model-needs-set" "This calls `{}`, which a functional template does not have, so it throws."
        fix "Bind the value and assign it in a listener, or make the component an ordinary one."
    Warning MethodNamedDelete "method-named-delete" "`{}` is an operator here, so a method of that name is never called."
        fix "Rename the method. If you mean the operator, leave out the parentheses."
    Warning ModelOnPlainElement "model-on-plain-element" "v-model does nothing on a <{}>."
        fix "Put it on an <input>, a <select>, a <textarea> or a component. For `contenteditable`, listen to `@input`."

    // Names
    Warning UndefinedName "undefined-name" "The component has no `{}`."
        fix "Declare it in `props`, `data`, `computed` or `methods`. If a plugin gives it, list it under `vuepeg.globals` in package.json."
    Warning MisspelledDirective "misspelled-directive" "Vue has no directive `{}`."
        fix "Correct the name."
    Warning MisspelledModifier "misspelled-modifier" "Vue knows no modifier `.{}` here, and ignores it."
        fix "Correct the name."
    Warning UselessIgnore "useless-ignore" "This comment silences nothing: {}."
        fix "Write `<!-- vuepeg-ignore CODE -->` before an element, with the code of a warning or a tip."

    // Blocks
    Warning BlockNeverClosed "block-never-closed" "This {} is never closed, so what follows is lost or taken for a part of it."
        fix "Close it."
    Warning ScriptEndsEarly "script-ends-early" "The block ends at this `</{}>`, even in a string or a comment."
        fix "Write its slash as `\\/`."
    Warning BlockGivenTwice "block-given-twice" "This <{}> is dropped, since a later one takes its place."
        fix "Merge the two blocks."
}
