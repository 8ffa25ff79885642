use serde::Deserialize;

/// What to lower, under the names of Bublé's `transforms`. What is turned off stays as it is written.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Es5Options {
    pub arrow: bool,
    pub computed_property: bool,
    pub concise_method_property: bool,
    pub default_parameter: bool,
    pub destructuring: bool,
    pub exponentiation: bool,
    pub for_of: bool,
    /// Bublé has no switch for `async`, so that follows this one.
    pub generator: bool,
    pub parameter_destructuring: bool,
    pub spread_rest: bool,
    pub sticky_reg_exp: bool,
    pub template_string: bool,
    pub trailing_function_commas: bool,
    pub unicode_reg_exp: bool,
    /// With these two, Bublé lowers what it would refuse.
    pub dangerous_for_of: bool,
    pub dangerous_tagged_template_string: bool,
    /// The function to call for `{ ...a }`, in place of a helper.
    pub object_assign: Option<String>,
}

impl Default for Es5Options {
    fn default() -> Self {
        Self {
            arrow: true,
            computed_property: true,
            concise_method_property: true,
            default_parameter: true,
            destructuring: true,
            exponentiation: true,
            for_of: true,
            generator: true,
            parameter_destructuring: true,
            spread_rest: true,
            sticky_reg_exp: true,
            template_string: true,
            trailing_function_commas: true,
            unicode_reg_exp: true,
            dangerous_for_of: false,
            dangerous_tagged_template_string: false,
            object_assign: None,
        }
    }
}
