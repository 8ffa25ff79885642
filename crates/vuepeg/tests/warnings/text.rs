//! Text, white space, entities and static styles.

use serde_json::json;

use crate::{expect, expect_with, unmarked};

#[test]
fn tag_inside_interpolation() {
    expect(
        "tag-inside-interpolation",
        r#"
        <p>{{ a }} and ‹{{ lines.join('<br>') }}› and {{ b }}</p>
        <p>‹{{ '</i>' + a | upper }}›</p>
        <p>‹{{ `<!-- ${a} -->` }}›</p>
        <p>‹{{ a &amp;&amp; '<br/>' }}›</p>
        <p>‹{{ a <b && c> d }}›</p>

        <p>{{ a < b }} {{ a <= b }} {{ '<' + tag + '>' }}</p>
        <p><code>{{</code> opens and <code>}}</code> closes</p>
        <p>{{ <b>name</b> }}</p>
        <p v-pre>{{ '<br>' }}</p>
        <p>{{ '<br>'</p>
        <textarea>{{ '<br>' }}</textarea>
        "#,
    );
    let cases = "<p>‹[[ '<br>' ]]› {{ '<br>' }}</p>";
    expect_with(json!({ "delimiters": ["[[", "]]"] }), "tag-inside-interpolation", cases);
}

#[test]
fn delimiter_inside_string() {
    expect(
        "delimiter-inside-string",
        r#"
        <p>‹{{ `}}` + name + `{{` }}›</p>
        <p>a {{ b }} ‹{{ "x}}" + name + "{{y" }}›</p>
        <p>‹{{ 'a}}' }}›</p>
        <p>‹{{ show({ a: { b: 1 }}) }}›</p>

        <p>{{ '{{' }} a }} {{ '}' }}} {{ show({ a: { b: 1 } }) }}</p>
        <p :title="'}}' + name + '{{'"/>
        !<p>{{{ html }}}</p>
        !<p>{{ 'a }} {{ b }}</p>
        "#,
    );
    let cases = "<p>‹[[ ']]' + name + '[[' ]]› [[ '}}' ]]</p>";
    expect_with(json!({ "delimiters": ["[[", "]]"] }), "delimiter-inside-string", cases);
}

#[test]
fn entity_in_expression() {
    expect(
        "entity-in-expression",
        r#"
        <p>{{ '?a=1‹&copy›=2' }} {{ `?a‹&times›=${b}` }} {{ '?a‹&lt›=1' }}</p>
        <p>{{ a | link('«&section»') }} {{ '«&amplitude»' }} {{ '«&notes;»' }}</p>
        <p>{{ a&‹&notes› }}</p>

        <p>{{ '&copy; &nbsp;&#34;' }} {{ a &lt b }} {{ a &gt= b }} {{ a &amp;&amp; b }}</p>
        <p>{{ '?a=1&page=2' }} {{ a&&b }} {{ a && notes }} &copy 2020</p>
        <p :title="'?a=1&region=' + b" v-text="a&&notes"/>
        <p v-pre>{{ '&region' }}</p>
        "#,
    );
}

#[test]
fn condense_changes_expression() {
    let cases = r#"
        <p>{{ a.split(‹/  /›) }} {{ a | pad(‹"	"›) }} {{ `${a}«⏎»${b}` }}</p>
        <p>{{ a &lt; 1 ? ‹'  '› : '' }}</p>

        <p>{{ a  +⏎  ' ' }}  '  '  {{ `${a  +  b} ` }}</p>
        <p :title="'  '"><pre>{{ '  ' }}</pre></p>
        "#;
    expect_with(json!({ "whitespace": "condense" }), "condense-changes-expression", cases);
    expect("condense-changes-expression", &unmarked(cases));
}

#[test]
fn entity_in_attribute() {
    expect(
        "entity-in-attribute",
        r#"
        <input placeholder="a‹&nbsp;›b‹&#169;›‹&#x27;›‹&apos;›" title="&lt;‹&hellip;›">
        <img label="‹&times;›" title="‹&copy› 2020" alt="a‹&#10;›b"/>
        <p v-pre :title="‹&copy;›"/>

        <a title="&lt;&gt;&amp;&quot;&#39; &amp;copy; R&D; AT&T &unknown;"/>
        <a href="/list?a=1&copy=2&region=3&reg" v-html="'&copy;'" :title="a.replace('&nbsp;', '')"/>
        <iframe srcdoc="&copy;"/>
        "#,
    );
    expect_with(json!({ "shouldDecodeNewlines": true }), "", r#"<p title="a&#10;b"/>"#);
}

#[test]
fn unicode_space_dropped() {
    let cases = "
        <p><b>a</b>‹\u{a0}›<b>b</b></p>
        <p>⏎  «\u{3000}»\u{3000}<b>a</b></p>
        <p><b>a</b>‹\u{2003}›</p>
        <x-a><template #a>‹\u{a0}›</template></x-a>
        <p v-if='a'/><p v-else>‹\u{a0}›</p>

        <p title='\u{a0}'>a\u{a0}<b>\u{3000}b</b>{{ a }}\u{a0}<i>&#x3000;</i><i>\u{200b}</i></p>
        <pre>\u{a0}<b>\u{a0}</b></pre>
        <p><!--\u{a0}--><b>\u{feff}</b></p>
        <!---->\u{a0}<p></p>\u{a0}<!---->
        ";
    expect("unicode-space-dropped", cases);
    expect_with(json!({ "whitespace": "condense" }), "unicode-space-dropped", cases);
}

#[test]
fn nested_pre_loses_whitespace() {
    expect(
        "nested-pre-loses-whitespace",
        r#"
        <pre><pre>a</pre>‹⏎  ›<b>b</b>‹⏎›</pre>
        <pre><i><pre>a</pre></i><b>b</b>‹⏎›</pre>

        <pre>a⏎  <pre>⏎b</pre>c⏎  d</pre>
        <pre><pre>a</pre> <pre>⏎</pre></pre>
        <div><pre>a</pre>⏎  <pre><pre>b</pre></pre>⏎</div>
        "#,
    );
    expect_with(
        json!({ "whitespace": "condense" }),
        "nested-pre-loses-whitespace",
        r#"
        <pre><pre>a</pre><b>‹c  {{ d }}›</b></pre>

        <pre>a⏎  <pre>b⏎  b</pre>c d {{ e⏎ }}<pre>f  g</pre></pre>
        "#,
    );
}

#[test]
fn textarea_whitespace_lost() {
    expect(
        "textarea-whitespace-lost",
        r#"
        <textarea>⏎‹⏎a›</textarea>
        <pre><textarea>⏎‹⏎{{ a }}›</textarea></pre>

        <p><textarea>   </textarea><textarea>⏎⏎</textarea></p>
        <p><textarea></textarea><textarea/><textarea>⏎  </textarea><textarea>⏎ a⏎⏎  b⏎</textarea></p>
        <p><textarea v-model="a">⏎⏎</textarea><textarea :value="a">  </textarea></p>
        "#,
    );
    expect_with(
        json!({ "whitespace": "condense" }),
        "textarea-whitespace-lost",
        r#"
        <textarea>‹a  b›</textarea>
        <textarea>‹{{ a }}⏎{{ b }}›</textarea>
        <textarea>‹a&#10;b›</textarea>

        <textarea>⏎a {{ b⏎  }}</textarea>
        <pre><textarea>a⏎b</textarea></pre>
        "#,
    );
}

#[test]
fn style_value_cut_at_line_break() {
    expect(
        "style-value-cut-at-line-break",
        r#"
        <p style="‹margin:⏎  1px›; ‹color: ⏎ red›"/>
        <p style="top: 0; ‹background: linear-gradient(⏎  red,⏎  blue⏎)›;"/>
        <x-a style="‹color: red⏎ !important›" :style="more"/>

        <p style="⏎  margin: 1px⏎  ;⏎  color⏎  : red⏎"/>
        <p v-pre style="margin: 1px⏎ 2px"/>
        <p :style="{ margin:⏎ a }"/>
        "#,
    );
}

#[test]
fn style_comment() {
    expect(
        "style-comment",
        r#"
        <p style="‹/* color: red; */› top: 0"/>
        <p style="top ‹/* why */›: 0"/>
        <p style="top: 0; ‹/* left: 0; right: 0; */›"/>
        <p style="margin: 0 ‹/* a; b */› 1px"/>
        <p style="top: 0 !important ‹/* why */›"/>
        <p style="top: 0; ‹/* left: 0; */›" :style="more"/>
        <p style="top: 0 ‹/* why⏎ not */›"/>

        <p style="top: 0 /* why */; left: /* why */ 0; /* the end */"/>
        <p style="top: 0; /* left: 0; */"/>
        <p style="background: url(/*.png); content: '/* a */'"/>
        "#,
    );
}

#[test]
fn style_repeated_property() {
    expect(
        "style-repeated-property",
        r#"
        <p style="display: -webkit-box; «display»: flex"/>
        <p style="height: 100vh; top: 0; ‹height›: 100dvh"/>
        <p style="color: red !important; ‹color›: blue"/>
        <p style="margin: 0; margin-top: 1px; ‹margin›: 0"/>

        <p style="top: 0; top: 0; width: 1px; width: 50%; color: red; color: #00f"/>
        <p style="height: 40px; height:; margin: 0; margin-top: 1px" :style="{ height }"/>
        "#,
    );
}

#[test]
fn style_split_in_string() {
    expect(
        "style-split-in-string",
        r#"
        <p style='‹font-family: "a;b"›'/>
        <p style="‹font-family: &quot;a;b&quot;›"/>
        <p style="‹background: url('a;b(1).png')›"/>
        <p style="‹color: red; content: ':)'›"/>
        <p style="‹--mixin: { a: b; c: d }›"/>

        <p style="background: url(data:image/png;base64,AA==); top: 0"/>
        <p style="background: url('data:image/png;base64,AA=='); content: 'a:b'; --c: '(;)'"/>
        "#,
    );
}

#[test]
fn a_components_prop_may_hold_an_entity() {
    let cases = r#"
        <p title="‹&#xe3c9;›"><x-icon icon="&#xe3c9;" class="«&copy;»"/><i is="x-icon" icon="&copy;"/></p>
    "#;
    expect("entity-in-attribute", cases);
}
