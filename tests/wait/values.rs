//! What the wait types promise beyond LLVM's answers.

use amdgpu_target::{CombinedWait, Counter, Waitcnt};

use crate::{SAMPLE, subtarget};

#[test]
fn a_wait_keeps_each_count_apart() {
    let wait = Waitcnt::new(200, 7, 131);
    assert_eq!((wait.vmcnt(), wait.expcnt(), wait.lgkmcnt()), (200, 7, 131));
    assert_eq!(Waitcnt::NONE.with_vmcnt(200).with_expcnt(7).with_lgkmcnt(131), wait);
    assert_eq!(format!("{wait:?}"), "Waitcnt { vmcnt: 200, expcnt: 7, lgkmcnt: 131 }");
    assert_eq!(size_of::<Waitcnt>(), 4);
    assert_eq!(CombinedWait::NONE.with_memory(9).with_dscnt(4), CombinedWait::new(9, 4));
}

#[test]
fn merging_keeps_the_lower_count_of_each_counter() {
    assert_eq!(Waitcnt::new(1, 255, 9).merge(Waitcnt::new(4, 2, 3)), Waitcnt::new(1, 2, 3));
    assert_eq!(Waitcnt::default().merge(Waitcnt::new(4, 2, 3)), Waitcnt::new(4, 2, 3));
    assert_eq!(CombinedWait::new(1, 9).merge(CombinedWait::new(255, 3)), CombinedWait::new(1, 3));
}

#[test]
fn a_count_past_its_field_is_refused_by_name_and_no_wait_is_not() {
    let gfx803 = subtarget("gfx803").waitcnt().unwrap();
    let refusal = |wait| gfx803.try_encode(wait).unwrap_err().to_string();
    assert_eq!(refusal(Waitcnt::new(16, 8, 16)), "vmcnt is 16, but at most 15 fits");
    assert_eq!(refusal(Waitcnt::new(15, 8, 16)), "expcnt is 8, but at most 7 fits");
    assert_eq!(refusal(Waitcnt::new(255, 7, 254)), "lgkmcnt is 254, but at most 15 fits");
    assert_eq!(gfx803.try_encode(Waitcnt::new(15, 255, 0)), Ok(0x007f));

    let stores = subtarget("gfx1200").storecnt_dscnt().unwrap();
    let overflow = stores.try_encode(CombinedWait::new(64, 70)).unwrap_err();
    assert_eq!((overflow.counter(), overflow.count(), overflow.max()), (Counter::Storecnt, 64, 63));
    assert_eq!(stores.try_encode(CombinedWait::new(63, 64)).unwrap_err().counter(), Counter::Dscnt);
    assert_eq!(stores.try_encode(CombinedWait::new(255, 1)), Ok(0x3f01));
}

#[test]
fn a_clamped_count_still_waits_and_never_for_less() {
    for subtarget in SAMPLE.map(subtarget) {
        for layout in Counter::all().filter_map(|counter| subtarget.counter(counter)) {
            for count in 0..Counter::NO_WAIT {
                let encoded = layout.try_encode(layout.clamp(count)).unwrap();
                assert_eq!(layout.decode(encoded), count.min(layout.max() - 1));
                assert_eq!(layout.encode(count), u16::from(count.min(layout.max())));
                assert_eq!(layout.try_encode(count).is_ok(), count <= layout.max());
            }
            assert_eq!(layout.clamp(Counter::NO_WAIT), Counter::NO_WAIT);
        }
    }
    let gfx900 = subtarget("gfx900").waitcnt().unwrap();
    assert_eq!(gfx900.clamp(Waitcnt::new(63, 200, 15)), Waitcnt::new(62, 6, 14));
    assert_eq!(gfx900.clamp(Waitcnt::new(255, 3, 255)), Waitcnt::new(255, 3, 255));
    let loads = subtarget("gfx1250").loadcnt_dscnt().unwrap();
    assert_eq!(loads.clamp(CombinedWait::new(90, 255)), CombinedWait::new(62, 255));
}

#[test]
fn a_counter_is_found_by_its_exact_name() {
    for counter in Counter::all() {
        assert_eq!(Counter::from_name(counter.name()), Some(counter));
    }
    for name in ["", "vm", "vmcnt_sat", "VMCNT"] {
        assert_eq!(Counter::from_name(name), None);
    }
}

#[cfg(feature = "serde")]
#[test]
fn waits_and_layouts_serialise_by_name() {
    fn round_trip<T>(value: T, json: &str)
    where
        T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug,
    {
        assert_eq!(serde_json::to_string(&value).unwrap(), json);
        assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
    }
    round_trip(Waitcnt::new(1, 2, 3), r#"{"vmcnt":1,"expcnt":2,"lgkmcnt":3}"#);
    round_trip(CombinedWait::new(1, 2), r#"{"dscnt":2,"memory":1}"#);
    round_trip(Counter::Bvhcnt, r#""bvhcnt""#);
    round_trip(subtarget("gfx90a").waitcnt().unwrap(), r#""gfx9""#);
    round_trip(subtarget("gfx1200").loadcnt_dscnt().unwrap(), r#""loadcnt_dscnt""#);
}
