use serde::Deserialize;
use smart_default::SmartDefault;

/// What to lower, under the names of Bublé's `transforms`. What is turned off stays as it is written.
#[derive(Clone, Debug, Deserialize, SmartDefault)]
#[serde(default, rename_all = "camelCase")]
pub struct Es5Options {
    #[default = true]
    pub arrow: bool,
    #[default = true]
    pub computed_property: bool,
    #[default = true]
    pub concise_method_property: bool,
    #[default = true]
    pub default_parameter: bool,
    #[default = true]
    pub destructuring: bool,
    #[default = true]
    pub exponentiation: bool,
    #[default = true]
    pub for_of: bool,
    /// Bublé has no switch for `async`, so that follows this one.
    #[default = true]
    pub generator: bool,
    #[default = true]
    pub parameter_destructuring: bool,
    #[default = true]
    pub spread_rest: bool,
    #[default = true]
    pub sticky_reg_exp: bool,
    #[default = true]
    pub template_string: bool,
    #[default = true]
    pub trailing_function_commas: bool,
    #[default = true]
    pub unicode_reg_exp: bool,
    /// With these two, Bublé lowers what it would refuse.
    pub dangerous_for_of: bool,
    pub dangerous_tagged_template_string: bool,
    /// The function to call for `{ ...a }`, in place of a helper.
    pub object_assign: Option<String>,
}
