//! Every restriction, with an instruction that breaks it and a near one that does not.

use std::collections::HashSet;

use cruller_instructions::{Restriction, parse, validate};

use crate::platform;

#[test]
fn each_restriction_is_enforced_where_it_holds() {
    let mut seen = HashSet::new();
    let mut faults = Vec::new();
    for case in include_str!("restrictions.txt").split("\n\n").skip(1) {
        let (name, lines) = case.split_once('\n').unwrap();
        let restriction =
            Restriction::by_name(name).unwrap_or_else(|| panic!("no restriction is called {name}"));
        for line in lines.lines() {
            let (head, text) = line.split_once(':').unwrap();
            let (verdict, name) = head.trim().split_once(' ').unwrap();
            let platform = platform(name.trim());
            let inst = parse(platform, text).unwrap_or_else(|error| panic!("{error}"))[0];
            let found = validate(platform, &inst).map_err(|error| error.restriction());
            if found
                != if verdict == "bad" {
                    Err(Some(restriction))
                } else {
                    Ok(())
                }
            {
                faults.push(format!("{line}: {found:?}"));
            }
            seen.insert((restriction, verdict));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    for &restriction in Restriction::ALL {
        assert!(
            ["bad", "good"]
                .iter()
                .all(|verdict| seen.contains(&(restriction, *verdict))),
            "{restriction:?} needs a case"
        );
    }
}
