//! Serde uses names, and refuses what the constructors refuse.

use amdgpu_target::opencl::{Builtin, Function, Type};
use serde_json::{from_value, json, to_value};

#[test]
fn builtins_and_functions_are_their_names() {
    let pow = Builtin::from_symbol("_Z3powff").unwrap();
    assert_eq!(to_value((pow, Function::POW)).unwrap(), json!(["_Z3powff", "pow"]));
    assert_eq!(from_value(json!(["_Z3powff", "pow"])).ok(), Some((pow, Function::POW)));
    assert!(from_value::<Builtin>(json!("_Z3powfd")).is_err());
    assert!(from_value::<Function>(json!("power")).is_err());
}

#[test]
fn every_type_comes_back_and_no_other_is_made() {
    for original in crate::universe::types() {
        assert_eq!(from_value(to_value(original).unwrap()).ok(), Some(original));
    }
    let far = json!({"address_space": 10, "is_const": false, "is_volatile": false});
    for refused in [
        json!({"element": "float", "lanes": 5, "pointer": null}),
        json!({"element": "event", "lanes": 2, "pointer": null}),
        json!({"element": "float", "lanes": 1, "pointer": far}),
    ] {
        assert!(from_value::<Type>(refused).is_err());
    }
}
