//! The JavaScript in a template: bindings, handlers and filters.

use serde_json::json;

use crate::{expect, expect_with};

#[test]
fn handler_never_called() {
    expect(
        "handler-never-called",
        r#"
        <a @click.stop="‹表单.保存›"/>
        <a v-on:[name]="‹café›"/>
        <a @click="‹async function save() { await go() }›"/>
        <a @click="‹async event => save(event)›"/>
        <a @click="‹(a = fallback()) => save(a)›"/>
        <a @click="‹值 => save(值)›"/>
        <a @click="‹(function () { save() })›"/>
        <a @click="/* why */ ‹() => save()›"/>
        <a @click="‹form?.save›"/>
        <a @click="‹actions[row.kind]›"/>
        <a @click="‹actions[i + 1]›"/>
        <a @click="‹actions().save›"/>
        <a @click="‹form⏎  .save›"/>
        <a @click="‹save›;"/>
        <a @click="‹(save)›"/>
        <a @click="close(); «save»"/>
        <a @click="«save», close()"/>
        <a @click="ok && «save»"/>
        <a @click="ok ? «save» : cancel"/>
        <a @click="ok ? save() : «cancel»"/>
        <a @click="if (ok) { «save» }"/>
        <a @click="«save.bind(this, 1)»"/>
        <x-a @done.native="‹保存›"/>

        <a @click="save" @a="form.save" @b="actions['save']" @c="actions[0]" @d="actions[kind]"/>
        <a @click="function (e) { save(e) }" @a="e => save(e)" @b.stop="() => save()"/>
        <a @click="form?.save()" @a="ok && save()" @b="count++" @c="open = !open" @d="保存 = 1"/>
        <a @click="ok ? save() : null" @a="ok ? save() : undefined" @b="ok ? save() : ''"/>
        <a @click="ok ? save() : () => {}" @a="ok ? count++ : count"/>
        <a @click="(async () => { await save() })()" @a="keys.bind('a', save)"/>
        <a @click.stop @a.prevent="" @b="return false" @c="handler = () => save()"/>
        <p v-pre @click="保存"/>
        "#,
    );
}

#[test]
fn dynamic_event_made_static() {
    expect(
        "dynamic-event-made-static",
        r#"
        <a ‹@[name]="a"› ‹v-on:[name]="b"›/>
        <a ‹@[name].once="a"› ‹@[name].once.stop="b"›/>
        <a ‹@[click]="a"› @click="b"/>
        <x-a ‹@[name].native="a"› ‹@[name].native.stop="b"›/>
        <input v-model="a" ‹@[input]="b"›>

        <a @[one]="a" @[other]="b" @click="c" @click.stop="d"/>
        <a @[name]="a" @[name].once="b" @[name].capture="c"/>
        <x-a @[name]="a" @[name].native="b"/>
        "#,
    );
}

#[test]
fn assignment_target_misread() {
    expect(
        "assignment-target-misread",
        r#"
        <input v-model="‹ok ? a : b›">
        <input v-model="«a.b || c.d»" type="checkbox">
        <select v-model="‹ok ? a[0] : b[0]›"/>
        <x-a v-model="«!form.hidden»"/>
        <x-a v-model="«rows.length > 0»"/>
        <x-a :value.sync="‹ok ? a.b : c.d›"/>
        <x-a :[name].sync="«prefix + form.name»"/>
        <x-a v-model="«form.size | round»"/>
        <input v-model="‹form. name›">
        <input v-model="‹form.name /* why */›">
        <input v-model="«form.name()»">
        <input v-model="«field()»">

        <input v-model="(a || b).name">
        <input v-model=" rows[i + 1].cells[keys['a.b']] ">
        <input v-model="rows[ ok ? 0 : 1 ]">
        <input v-model="find(a.b).name">
        <input v-model="表单.姓名">
        <input v-model="form⏎  .name">
        <x-a :value="ok ? a.b : c.d" @update:value="a.b = $event"/>
        !<input v-model="a || b">
        "#,
    );
}

#[test]
fn assignment_to_local() {
    expect(
        "assignment-to-local",
        r#"
        <p><input v-for="{ name } in rows" v-model="«name»"></p>
        <p><input v-for="(value, key) in map" v-model="«key»"></p>
        <x-a v-slot="{ value }"><input v-model="«value»"></x-a>
        <x-a><input slot-scope="value" v-model="«value»"></x-a>
        <p><a v-for="tag in tags"><x-a v-if="ok"/><x-a v-else :my-value.sync="«tag»"/></a></p>
        <p><a v-for="(row, i) in rows" @click="«i»++"/></p>
        <p><a v-for="row in rows" @click="«row» = next(row)"/></p>
        <p><a v-for="row in rows" @click="value => { «row» = value }"/></p>
        <p><a v-for="行 in rows" @click="[«行»] = $event"/></p>

        <p><input v-for="row in rows" v-model="row.name" @click="row.open = !row.open"></p>
        <p><a v-for="row in rows" @click="chosen = row"/><a @click="row = 1"/></p>
        <p><a v-for="row in rows" @click="row => { row = 1 }"/></p>
        <p><a v-for="row in rows" @click="row = row.trim(); save(row)"/></p>
        <x-a v-slot="{ value }" :value.sync="value"/>
        <x-a v-slot="{ value: inner }"><input v-model="value"></x-a>
        <p><x-a v-for="row in rows" :key="row" inline-template><a @click="row = 1"/></x-a></p>
        !<p><input v-for="row in rows" v-model="row"></p>
        "#,
    );
}

#[test]
fn local_shadows_helper() {
    expect(
        "local-shadows-helper",
        r#"
        <p><a v-for="‹_c› in rows"/></p>
        <p><a v-for="(row, ‹_s›) in rows" v-text="row"/></p>
        <p><a v-for="{ ‹_e› } in rows" v-if="ok"/></p>
        <p><a v-for="(row, ‹_k›) in rows" @keyup.enter="save"/></p>
        <p><input v-for="(row, ‹_i›) in rows" v-model="row.on" type="checkbox"></p>
        <p><input v-for="‹$set› in rows" v-model="form.name"></p>
        <x-a v-slot="{ t: ‹_t› }"><slot/></x-a>
        <p v-once><a v-for="‹_l› in rows"><b v-for="a in b"/></a></p>

        <p><a v-for="(row, _i) in rows" :key="_i">{{ _i }}</a><input v-model="a" type="checkbox"></p>
        <p><a v-for="(_, _k) in rows" @click="save">{{ _k }}</a></p>
        <p><a v-for="(_v, name) in rows" :title="name"/>text</p>
        <x-a v-slot="{ _t }">{{ _t('hello') }}</x-a>
        <p><a v-for="_vm in rows" @click="_v => save(_v)">text</a></p>
        "#,
    );
    let cases = r#"<p><a v-for="‹_ssrAttr› in rows" :title="a"/></p>"#;
    expect_with(json!({ "ssr": true }), "local-shadows-helper", cases);
}

#[test]
fn filter_pipe_missed() {
    expect(
        "filter-pipe-missed",
        r#"
        <p :title="‹总价 / 2 | money›"/>
        <p :class="‹café / 2 | size('a')›"/>
        <p>{{ ‹'6' / 2 | to-money› }}</p>
        <p>{{ ‹total	/ 2 | money› }}</p>
        <p>{{ ‹path + '\\' | upper› }}</p>
        <p>{{ ‹ok ? 0 : 总价 / 2 | money› }}</p>
        <p>{{ ‹total /* it's net */ | money› }}</p>
        <p>{{ ‹total | round(位数 / 2) | money› }}</p>

        <p>{{ total / 2 | money }} {{ 总价 * 2 | money }} {{ 总价 / 2 }} {{ 总价 / 2 || none }}</p>
        <p>{{ 总价 / 2 | 0 }} {{ (flags | mask) }} {{ has(flags | mask) }} {{ /a|b/.test(c) }}</p>
        <p>{{ 总价 / 2 / 3 | money }}</p>
        "#,
    );
    let many = "a|".repeat(100);
    let cases = format!(
        "<p>{{{{ ‹'{many}' + 总价 / 2 | money› }}}}</p>
        <p>{{{{ ‹总价 / 2 | money('{many}')› }}}}</p>
        <p>{{{{ /{many}b/.test(c) | money }}}}</p>"
    );
    expect("filter-pipe-missed", &cases);
}

#[test]
fn filter_in_v_text_or_v_html() {
    expect(
        "filter-in-v-text-or-v-html",
        r#"
        <p v-html="body | «markdown»"/>
        <p v-text="date | «format('LL')»"/>
        <p v-text="a + b | first | «to-upper»"/>
        <p v-bind="attrs | «known»"/>
        <p><a v-for="row in rows | «sorted»"/></p>

        <p v-text="name || other" v-html="'a | b'"/>
        <p v-text="size / 2 | 0" v-html="(flags | mask)"/>
        <p v-if="flags | mask" v-show="a | b" v-flags="a | b"/>
        "#,
    );
}

#[test]
fn what_is_valid_as_the_arguments_of_a_call_is_not_blamed_for_another_fault() {
    expect(
        "invalid-expression",
        r#"
        <p :title="⟦a b⟧">{{ a, b }} {{ ...a }}</p>
        <p :title="⟦a b⟧">{{ ...a | f }}</p>
        <p :title="⟦...a⟧">{{ ...a }}</p>
        "#,
    );
}

#[test]
fn this_in_callback() {
    expect(
        "this-in-callback",
        r#"
        <ul><li v-for="a in this.list" :key="‹this›.id" v-if="‹this›.ok">{{ ‹this›.a | f(‹this›.b) }}</li></ul>
        <ul><li v-for="a in list"><b v-for="b in ‹this›.list" v-text="‹this›.c"/></li></ul>
        <x-a><template #head="p">{{ ‹this›.a }}</template><template #foot>{{ ‹this›.b }}</template></x-a>
        <x-a><template v-if="this.ok" #[this.name]>a</template></x-a>
        <x-a><b slot-scope="p" :a="‹this›"/><i slot="b">{{ this.b }}</i></x-a>
        <p><slot :a="this.a">{{ ‹this›.fallback }}</slot></p>
        <b @a="‹this›.count++" @b="‹this›.save(1)" @c.stop="‹this›.save" @d="save(«this»)"/>
        <b @a="function () { «this».count++ }" @b.stop="() => ‹this›.save()"/>
        <b @a="this.save" @b="() => this.save()" :c="function () { return this.c }"/>
        <input v-model="‹this›.name">
        <x-a :a.sync="‹this›.a" v-model="‹this›.form.name"/>
        <p><b v-for="a in b" @click="save.bind(this, a)()" :f="save.bind(this)" :g="[].map(function () { return this }, a)"/></p>
        <p><b v-for="a in b" title="this.a" :c="'this' + a.this">this.a</b></p>
        <p><x-a v-for="a in b" :key="a" inline-template><b>{{ this.own }}</b></x-a></p>
        "#,
    );
    expect_with(json!({"target": "2.6.12"}), "", "<p><slot>{{ this.fallback }}</slot></p>");
    let on_server = r#"<p><b v-for="a in b" v-html="‹this›.c">{{ a }}</b>{{ this.d }}</p>"#;
    expect_with(json!({"ssr": true}), "this-in-callback", on_server);
}

#[test]
fn method_named_delete() {
    expect(
        "method-named-delete",
        r#"
        <b @a="⟦delete⟧(id)" @b.stop="⟦delete⟧ (row.id, 1); close()" @c="ok && ⟦delete⟧(id)" @d="() => ⟦delete⟧(id)"/>
        <b @a="⟦typeof⟧(id)" @b="⟦void⟧(row.id)"/>
        <b @a="delete cache[id]" @b="$delete(a, 'b')" @c="a.delete(b)" @d="say('delete(a)')"/>
        <b @a="void(0)" @b="void(save())" @c="kind = typeof(a)" :d="typeof(a)"/>
        "#,
    );
}
