use serde::Deserialize;
use smart_default::SmartDefault;

/// Whether one construct is lowered.
#[derive(Clone, Copy, Debug, derive_more::Deref, Deserialize, SmartDefault)]
pub struct Transform(#[default = true] bool);

/// What to lower, under the names of Bublé's `transforms`. What is turned off stays as it is written.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Es5Options {
    pub arrow: Transform,
    pub computed_property: Transform,
    pub concise_method_property: Transform,
    pub default_parameter: Transform,
    pub destructuring: Transform,
    pub exponentiation: Transform,
    pub for_of: Transform,
    /// Bublé has no switch for `async`, so that follows this one.
    pub generator: Transform,
    pub parameter_destructuring: Transform,
    pub spread_rest: Transform,
    pub sticky_reg_exp: Transform,
    pub template_string: Transform,
    pub trailing_function_commas: Transform,
    pub unicode_reg_exp: Transform,
    /// With these two, Bublé lowers what it would refuse.
    pub dangerous_for_of: bool,
    pub dangerous_tagged_template_string: bool,
    /// The function to call for `{ ...a }`, in place of a helper.
    pub object_assign: Option<String>,
}
