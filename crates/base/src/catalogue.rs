//! Every diagnostic. A code's name is public and never changes; its wording may.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    /// Advice that Vue's compiler gives too.
    Tip,
    /// The generated code equals Vue's, but does not do what the template says.
    Warning,
    /// The generated code does what the template says, and Vue's does not.
    Correction,
}

/// The first word of an entry below: its severity, with the gravest errors told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Category {
    /// An error for which the template is not compiled at all, so that the generated code is only a placeholder.
    Refusal,
    /// An error whose recovery leaves out something that the author wrote.
    Loss,
    Error,
    Tip,
    Warning,
    Correction,
}

/// What a diagnostic says. A [`Code`] converts to its usual one, and `causes.rs` has those for special cases.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cause {
    pub code: Code,
    pub severity: Severity,
    category: Category,
    /// A `{}` in it stands for the subject of the report.
    pub message: &'static str,
    /// How to mend the template.
    pub help: &'static str,
}

impl Cause {
    pub(crate) const fn new(
        category: Category,
        code: Code,
        [message, help]: [&'static str; 2],
    ) -> Self {
        let severity = match category {
            Category::Refusal | Category::Loss | Category::Error => Severity::Error,
            Category::Tip => Severity::Tip,
            Category::Warning => Severity::Warning,
            Category::Correction => Severity::Correction,
        };
        Self { code, severity, category, message, help }
    }

    /// Whether it is an error in production too, where Vue's compiler reports none.
    pub fn stops_every_build(self) -> bool {
        matches!(self.category, Category::Refusal | Category::Loss)
    }
}

impl From<Code> for Cause {
    fn from(code: Code) -> Self {
        USUAL_CAUSES[code as usize]
    }
}

impl Code {
    pub fn is_refusal(self) -> bool {
        Cause::from(self).category == Category::Refusal
    }
}

macro_rules! catalogue {
    ($($category:ident $code:ident $name:literal $message:literal help $help:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Code { $($code),* }

        static USUAL_CAUSES: &[Cause] = &[$(Cause::new(Category::$category, Code::$code, [$message, $help])),*];

        impl Code {
            pub const ALL: &[Code] = &[$(Code::$code),*];

            pub fn name(self) -> &'static str {
                match self { $(Code::$code => $name),* }
            }
        }
    };
}

catalogue! {
    // Markup
    Error UnclosedTag "unclosed-tag" "<{}> is never closed."
        help "Add its end tag, or close it with `/>`."
    Loss MalformedEnd "malformed-end" "The template ends in markup that can't be read: `{}`."
        help "Finish the tag or comment, or write `&lt;` for a less-than sign."
    Loss DroppedTag "dropped-tag" "The tag `{}` is malformed and is dropped."
        help "Look for a missing or extra quote. In text, write `&lt;` for a less-than sign."
    Loss TextOutsideRoot "text-outside-root" "The text `{}` lies outside the root element and is dropped."
        help "Move it into the root element."
    Loss SeveralRoots "several-roots" "<{}> is a second root element and is dropped."
        help "Wrap the roots in one element, or chain them with v-if and v-else."
    // @vue/test-utils expects this error for slots that are given as text, and knows it by its first words.
    Error FragmentRoot "fragment-root" "Cannot use <{}> as component root element: it may render several nodes."
        help "Wrap it in an element."
    Error LoopOnRoot "loop-on-root" "The root can't have v-for, since that renders several elements."
        help "Wrap the loop in an element."
    Loss SideEffectTag "side-effect-tag" "<{}> has side effects and is left out of the template."
        help "Move it to a block of its own in the .vue file."
    Error DuplicateAttribute "duplicate-attribute" "`{}` is given twice."
        help "Remove one, or merge their values."
    Error InterpolationInAttribute "interpolation-in-attribute" "`{}` holds an interpolation, which stays plain text in an attribute."
        help "Bind the attribute: `:title=\"name\"` in place of `title=\"{{ name }}\"`."

    // Directives
    Error InvalidDynamicArgument "invalid-dynamic-argument" "The dynamic argument of `{}` holds a space, a quote, `<`, `>` or `/`."
        help "Move the expression to a computed property."
    Error EmptyBinding "empty-binding" "`{}` has no value to bind."
        help "Give it an expression, or drop the colon."
    Error InvalidLoop "invalid-v-for" "`{}` is not a loop."
        help "Write it as `item in items` or `(item, index) in items`."
    Loss StrayElse "stray-else" "`{}` follows no element with v-if, so its element is dropped."
        help "Put it right after an element with v-if or v-else-if."
    Loss TextBetweenBranches "text-between-branches" "`{}` stands between two branches of a v-if and is dropped."
        help "Move it into a branch, or out of the chain."
    Error KeyOnTemplate "key-on-template" "<template> renders no element, so it can't have a key."
        help "Put the key on the elements inside it."
    Error KeyOnSlot "key-on-slot" "<slot> may render several nodes, so it can't have a key."
        help "Put the key on an element around it."
    Error OnceInUnkeyedLoop "once-in-unkeyed-loop" "v-once has no effect in a v-for without a key."
        help "Add `:key` to the element that has the v-for."
    Error PassivePrevent "passive-prevent" "A passive listener can't prevent the default action."
        help "Remove `.passive` or `.prevent`."
    Error ModelOnAlias "model-on-alias" "v-model writes to the loop variable `{}`, which leaves the list as it is."
        help "Bind to a property of the item, or to `list[index]`."
    Error ModelOnFileInput "model-on-file-input" "A file input is read-only, so v-model can't set it."
        help "Listen to `@change` instead."
    Error ModelWithValue "model-with-value" "`{}` competes with v-model, which binds the value itself."
        help "Remove one of the two."
    Loss InlineTemplateChildren "inline-template-children" "An inline template needs exactly one child element."
        help "Wrap its content in one element."
    Tip UnkeyedComponentLoop "unkeyed-component-loop" "<{}> is repeated without a key, so its state may pass to another item."
        help "Add `:key` with the item's identity."
    Tip IndexKeyInTransition "index-key-in-transition" "The index `{}` is no better than no key in a <transition-group>."
        help "Use the item's identity as the key."

    // Syntax switches
    Error SyntaxMisuse "syntax-misuse" "{}"
        help "Correct it, or write it in Vue 2's own syntax."

    // Slots
    Error MixedSlotSyntax "mixed-slot-syntax" "v-slot is mixed with `slot` or `slot-scope` on one element."
        help "Keep v-slot alone: it gives both the name and the props."
    Loss SlotOutsideComponent "slot-outside-component" "`{}` is neither on a component nor on a <template> directly inside one."
        help "Move it to a <template> that is a direct child of the component."
    Error AmbiguousDefaultSlot "ambiguous-default-slot" "The component has `{}` itself, and other scoped slots inside it."
        help "Move the default slot into a <template> of its own."
    Loss UnnamedSlotShorthand "unnamed-slot-shorthand" "`#` needs a slot name."
        help "Write `#default`."
    Tip DeprecatedScope "deprecated-scope" "The `scope` attribute is deprecated."
        help "Use v-slot."
    Tip SlotScopeWithLoop "slot-scope-with-loop" "<{}> has both slot-scope and v-for, and the loop can't see the slot's props."
        help "Move slot-scope to a <template> around it."

    // JavaScript
    Error InvalidExpression "invalid-expression" "The expression is not valid JavaScript: {}."
        help "Write one expression. Statements belong in a method or a computed property."
    Error InvalidHandler "invalid-handler" "The handler is not valid JavaScript: {}."
        help "Write a method's name, one function, or statements. Comment with `/* */`, not `//`."
    Error InvalidParameters "invalid-parameters" "The variables of the loop or slot are not valid: {}."
        help "Write distinct names or destructuring patterns, such as `item` or `{ id, name }`."
    Error InvalidTarget "invalid-assignment-target" "`{}` can't be assigned to."
        help "Use a variable or a property. v-model and `.sync` can write to a computed property with a setter."
    Error UnquotableName "unquotable-name" "The name `{}` breaks the string that it is put in."
        help "Remove its quotes, backslashes and line breaks."
    Error ExactWithAllKeys "exact-with-all-keys" "`.exact` has no key left to rule out, which makes the code invalid."
        help "Remove `.exact`."
    Loss MethodNamedDelete "method-named-delete" "`{}` is an operator here, so a method of that name is never called."
        help "Rename the method. If you mean the operator, leave out the parentheses."
    Error NotStrict "not-strict" "A module is strict code, where this is not allowed: {}."
        help "Write it in a way that strict mode allows, or move it to a method."
    Error NotLowerable "not-lowerable" "This can't be lowered to ES5: {}."
        help "Move it to a method, where Babel sees it."

    // Files and options
    Refusal InvalidOption "invalid-option" "{}"
        help "Correct the option."
    Error UnreadableFile "unreadable-file" "The file can't be read: {}."
        help "Check its path and its permissions."
    Error NotUtf8 "not-utf-8" "The file is not UTF-8, nor UTF-16 with a byte order mark."
        help "Save it as UTF-8."
    Refusal LoneSurrogate "lone-surrogate" "The text holds half of a surrogate pair, which is no character."
        help "Look for code that cut the text in the middle of a character. In a string, write it as an escape, such as `\\ud83d`."
    Error OutputNotWritten "output-not-written" "The output was not written: {}."
        help "Rename the input, or choose another --out-dir."
    Error FixNotWritten "fix-not-written" "The fixes were not written: {}."
        help "Check the permissions of the file's folder, and run `check --fix` again."
    Error InternalError "internal-error" "vuepeg failed on this file, through a fault of its own."
        help "Report it, with the template."
    Loss TemplateHidden "template-hidden" "This markup is never finished, so Vue finds no <template> block."
        help "Close the tag, block or comment that starts here."
    Loss TemplateLetterCase "template-letter-case" "Vue does not take <{}> for the template block."
        help "Write <template> in lower case."
    Loss BlockNeverClosed "block-never-closed" "This {} is never closed, so what follows is lost or taken for a part of it."
        help "Close it."
    Loss BlockGivenTwice "block-given-twice" "This <{}> is dropped, since a later one takes its place."
        help "Merge the two blocks."
    Tip TemplateNotInline "template-not-inline" "The template is in the file `{}`, and was not compiled."
        help "Compile that file."
    Tip TemplateNotHtml "template-not-html" "The template is written in {}, and was not compiled."
        help "Turn it into HTML first. The bundler plugins and `compileTemplate` do so."
    Tip SetupNotBound "setup-not-bound" "The module reads every name from the component, since <script setup> can't be read."
        help "Correct the script, and write it in JavaScript or TypeScript, in this file."

    // Hooks
    Refusal HookUnsupported "hook-unsupported" "A compiler hook {}, which vuepeg can't honour."
        help "Change the attributes in `preTransformNode` instead. docs/hooks.md lists what works."
    Error HookError "hook-error" "{}"
        help "This comes from a hook in `compilerOptions`: see its documentation."
    Tip HookTip "hook-tip" "{}"
        help "This comes from a hook in `compilerOptions`: see its documentation."

    // Limits
    Refusal FileTooLarge "file-too-large" "The input is larger than the limit of 16 MiB."
        help "Split it into components."
    Refusal TemplateTooLarge "template-too-large" "The template is past the limit of {}."
        help "Split it into components."
    Refusal NestedTooDeeply "nested-too-deeply" "Elements nest deeper than the limit of 500 levels."
        help "Close the open tags, or move a part into a component."
    Refusal TooManyBranches "too-many-branches" "The v-if chain is longer than the limit of 2,000 branches."
        help "Choose from a table instead, with `<component :is>`."
    Refusal CodeTooDeep "code-too-deep" "Loops, slots, branches and expressions together nest past the limit of what JavaScript engines load."
        help "Move a part into a component."
    Refusal TooDeepForWasm "too-deep-for-wasm" "The template nests past the limit of the stack that WebAssembly has here."
        help "Move a part into a component, or compile it in Node, outside a bundle."
    Refusal CodeTooLarge "code-too-large" "This value is copied so often that the code would pass the limit of 16 times the template's size."
        help "Move the value to a computed property."
    Refusal TooManyFilters "too-many-filters" "The filter chain is longer than the limit of 1,000 filters."
        help "Move the work to a method."
    Refusal ExpressionTooDeep "expression-too-deep" "The expression nests deeper than the limit of 200 levels."
        help "Move a part of it to a method or a computed property."
    Refusal ExpressionTooLong "expression-too-long" "The expression is past the limit of 2,000 operations in a chain, or of 10,000 arguments."
        help "Move a part of it to a method or a computed property."
    Refusal ExpressionTooComplex "expression-too-complex" "The expression is past the limit of {}."
        help "Move a part of it to a method or a computed property."

    // Corrections. Each help is a way to write the template that Vue's compiler gets right too.
    Correction HandlerNeverCalled "handler-never-called" "Vue's compiler does not take `{}` for a method or a function, and never calls it."
        help "Write the call, as in `save($event)`, or move the code to a method."
    Correction DynamicEventMadeStatic "dynamic-event-made-static" "Vue's compiler takes `[{}]` for the name of an event, since another listener is spelled alike."
        help "Merge the listeners into one."
    Correction AssignmentTargetMisread "assignment-target-misread" "Vue's compiler misreads `{}` as something to assign to, so updates fail or go elsewhere."
        help "End in one property, as in `(editing ? draft : user).name`, or use a computed property with a setter."
    Correction LocalShadowsHelper "local-shadows-helper" "In the code of Vue's compiler, the variable `{}` hides a function that the code calls."
        help "Rename the variable."
    Correction FilterPipeMissed "filter-pipe-missed" "Vue's compiler does not find the filters of `{}` where JavaScript has its pipes."
        help "Put parentheses around what stands before a `/`, as in `(total) / 2`, or move the expression to a computed property."
    Correction TagInsideInterpolation "tag-inside-interpolation" "Vue's compiler splits this interpolation at its `<`, and shows it as text."
        help "Write `&lt;` for `<`, or put a space after it. To render markup, use v-if or v-html."
    Correction DelimiterInsideString "delimiter-inside-string" "Vue's compiler ends this interpolation in the middle of its expression."
        help "Keep the delimiter's characters apart: `'}' + '}'` in a string, `} }` in an object."
    Correction EntityInExpression "entity-in-expression" "Vue's compiler decodes `{}` as an entity before it reads the expression."
        help "Write `&amp;` for the ampersand."
    Correction CondenseChangesExpression "condense-changes-expression" "Vue's compiler condenses the white space in this literal."
        help "Write its white space as escapes, such as `\\x20` and `\\n`."
    Correction EntityInAttribute "entity-in-attribute" "Vue's compiler does not decode `{}` in an attribute."
        help "Write the character itself. If you mean the text, start it with `&amp;`."
    Correction UnicodeSpaceDropped "unicode-space-dropped" "Vue's compiler takes {} for white space when it stands alone, and drops it or makes it a plain space."
        help "Write it as an entity, such as `&nbsp;` or `&#x3000;`."
    Correction NestedPreLosesWhitespace "nested-pre-loses-whitespace" "Vue's compiler does not keep this white space, since it follows a <pre> inside a <pre>."
        help "Use <code> or <span> for the inner element."
    Correction TextareaWhitespaceLost "textarea-whitespace-lost" "With Vue's compiler, the white space in this <textarea> is not what HTML gives."
        help "Give the text with v-model or `:value`."
    Correction StyleValueCutAtLineBreak "style-value-cut-at-line-break" "Vue's compiler cuts `{}` at its line break."
        help "Keep each declaration on one line, and end it with a semicolon."
    Correction StyleComment "style-comment" "Vue's compiler knows no comments in a style, and takes `{}` for a part of a declaration."
        help "Remove the comment."
    Correction StyleRepeatedProperty "style-repeated-property" "Vue's compiler keeps only the last `{}` of a style, where a browser reads each in turn."
        help "Remove one, or move the declarations to a style sheet."
    Correction StyleSplitInString "style-split-in-string" "Vue's compiler does not find where `{}` ends, since it splits a style without regard to quotes."
        help "Bind the value in an object with `:style`, or move it to a style sheet."
    Correction OnceOutsideScope "once-outside-scope" "For v-once, Vue's compiler moves this code to where the variable `{}` is not in scope."
        help "Remove v-once, or put it on an element around the loop or the component."
    Correction StaleSlotInElseBranch "stale-slot-in-else-branch" "Another branch reuses this <{}>, and with Vue's compiler the old slots stay on the page."
        help "Give the component a different `key` in each branch."
    Correction StaleSlotProp "stale-slot-prop-in-else-branch" "Vue's compiler marks this slot as stable, so it keeps the first value of `{}`."
        help "Declare the outer slot or loop on a <template> of its own, around the whole chain."
    Correction ScopedSlotOverwritten "scoped-slot-overwritten" "Vue's compiler drops this slot, since a later one is also named `{}`."
        help "Chain the templates with v-else, or move the v-if or v-for inside one. Spell dynamic names differently."
    Correction SlotLostInElseBranch "slot-lost-in-else-branch" "Vue's compiler keeps this branch from its own slot, since the first branch decides what the chain is."
        help "Write every branch as a <template> with v-slot, or give each a v-if of its own."
    Correction NestedSlotScopeDropped "nested-slot-scope-dropped" "Vue's compiler gives this scoped slot to the <template> around it, so it is never shown."
        help "Make it a direct child of the component. It can have the v-for or the v-if itself."
    Correction LoopBranchNotFlattened "loop-branch-not-flattened" "Vue's compiler does not flatten this branch into the loop of the first, so it is lost or shown as `undefined`."
        help "Move the first branch's v-if to a <template> around it."
    Correction MarkupLostInVPre "markup-lost-in-v-pre" "Vue's compiler runs `{}` in spite of v-pre."
        help "To show markup as text, write `&lt;` for `<`. To insert it as it is, use v-html."
    Correction ThisInCallback "this-in-callback" "With Vue's compiler, `this` is not the component inside {}."
        help "Leave out `this.`."
    Correction FunctionalModelNeedsSet "functional-model-needs-set" "Vue's compiler calls `{}`, which a functional template does not have."
        help "Bind the value and assign it in a listener, or make the component an ordinary one."
    Correction ServerAttributeUnescaped "server-attribute-unescaped" "Vue's server code does not escape `{}` for HTML, so the browser reads another value."
        help "Bind it to data or a computed property. In a style, avoid line breaks and double quotes."
    Correction ServerDropsBinding "server-drops-binding" "Vue's server code leaves out the binding `{}`."
        help "Use `v-bind=\"{ [name]: value }\"` for a dynamic name, and v-text or v-html for content."
    Correction ServerBranchAfterHtml "server-branch-after-v-html" "After a branch with v-html or v-text, Vue's server code writes this <{}> as a bare tag, and runs no component, slot or directive in it."
        help "Move the first branch's v-if to a <template> around it."
    Correction ServerShowErasesDisplay "server-v-show-erases-display" "When v-show is true, Vue's server code writes an empty `display` over any that this element's style has."
        help "Set `display` in a class."

    // Warnings
    Warning ListenerObjectModifiers "listener-object-modifiers" "`{}` has modifiers, which v-on ignores when it has no event name."
        help "Remove them, or bind each event by name."
    Warning AssignmentToLocal "assignment-to-local" "`{}` is a variable of a loop or slot, so what is assigned to it is lost."
        help "Assign to a property of the item, or to `list[index]`."
    Warning FilterInDirective "filter-in-v-text-or-v-html" "This directive takes no filters, so the pipe before `{}` is a bitwise OR."
        help "Call a method instead. If you mean a bitwise OR, put it in parentheses."
    Warning OnceStillUpdates "once-still-updates" "v-once does not hold here, and the content still updates."
        help "Put v-once on a plain element around the content."
    Warning DirectiveOnTemplateOrSlot "directive-on-template-or-slot" "<{}> renders no element, so this directive is dropped."
        help "Put it on an element. In place of v-show, v-if works here."
    Warning BranchAfterElse "branch-after-else" "This branch follows a v-else, so it is never shown."
        help "Give the earlier branch a v-else-if, or remove one of the two."
    Warning BlockClosesParagraph "block-closes-paragraph" "<{}> closes the <p> around it, so the directives and the slot of that <p> don't apply to it."
        help "Use a <div> in place of the <p>."
    Warning ModelOnPlainElement "model-on-plain-element" "v-model does nothing on a <{}>."
        help "Put it on an <input>, a <select>, a <textarea> or a component. For `contenteditable`, listen to `@input`."
    Warning ScriptEndsEarly "script-ends-early" "The block ends at this `</{}>`, even in a string or a comment."
        help "Write its slash as `\\/`."
    Warning UndefinedName "undefined-name" "The component has no `{}`."
        help "Declare it in `props`, `data`, `computed` or `methods`. If a plugin gives it, list it under `vuepeg.globals` in package.json."
    Warning MisspelledDirective "misspelled-directive" "Vue has no directive `{}`."
        help "Correct the name."
    Warning MisspelledModifier "misspelled-modifier" "Vue knows no modifier `.{}` here, and ignores it."
        help "Correct the name."
    Warning UselessIgnore "useless-ignore" "This comment silences nothing: {}."
        help "Write `<!-- vuepeg-ignore CODE -->` before an element, with the code of a warning, a tip or a correction."
}
