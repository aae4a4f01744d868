//! What must hold of a flattened instruction set.

use std::collections::HashMap;

use super::{Bits, Form, InstructionSet, Row, Rows};
use crate::platforms::Platforms;
use crate::source::{Result, suggest};

pub fn all(set: &InstructionSet, platforms: &Platforms) -> Result<()> {
    formats(set)?;
    codes(set)?;
    references(set)?;
    features(set, platforms)?;
    compaction(set)
}

/// One Rust enum serves every generation, so what its variants say of themselves cannot change.
pub fn consistent(earlier: &InstructionSet, set: &InstructionSet) -> Result<()> {
    unchanged(&earlier.opcodes, &set.opcodes, "form", |row| row.form)?;
    unchanged(&earlier.types, &set.types, "size or kind", |row| {
        (row.kind, row.bytes, row.packed)
    })?;
    unchanged(&earlier.functions, &set.functions, "operands", |row| {
        (row.sources, row.is_macro)
    })?;
    unchanged(&earlier.groups, &set.groups, "shape", |row| {
        row.shape.clone()
    })
}

fn unchanged<T, K: PartialEq>(
    earlier: &Rows<T>,
    rows: &Rows<T>,
    what: &str,
    key: impl Fn(&T) -> K,
) -> Result<()> {
    match rows
        .iter()
        .find(|(name, row)| earlier.get(*name).is_some_and(|old| key(old) != key(row)))
    {
        Some((name, row)) => Err(row.error(
            format!("`{name}` changes its {what}"),
            "give the new one another name",
        )),
        None => Ok(()),
    }
}

fn lookup<'a, T, U>(
    rows: &'a Rows<T>,
    section: &str,
    name: &str,
    user: &Row<U>,
) -> Result<&'a Row<T>> {
    rows.get(name).ok_or_else(|| {
        user.error(
            format!("`{name}` is not among the {section}"),
            suggest(name, rows.keys()),
        )
    })
}

/// Named bits that must not overlap.
#[derive(Clone, Default)]
struct Cover(Vec<(String, u128)>);

impl Cover {
    fn add<T>(&mut self, row: &Row<T>, name: String, mask: u128) -> Result<()> {
        if let Some((other, taken)) = self.0.iter().find(|(_, taken)| taken & mask != 0) {
            let message = format!(
                "{name} overlaps {other} at bits {}",
                Bits::from_mask(taken & mask)
            );
            return Err(row.error(message, "move one of them"));
        }
        self.0.push((name, mask));
        Ok(())
    }

    fn mask(&self) -> u128 {
        self.0.iter().fold(0, |all, (_, mask)| all | mask)
    }

    fn fills<T>(&self, row: &Row<T>, name: &str, bits: u32) -> Result<()> {
        let whole = u128::MAX >> (128 - bits.clamp(1, 128));
        if self.mask() & !whole != 0 {
            let message = format!(
                "bits {} lie outside the {bits} of `{name}`",
                Bits::from_mask(self.mask() & !whole)
            );
            return Err(row.error(message, "move the field"));
        }
        if self.mask() != whole {
            let message = format!(
                "nothing covers bits {} of `{name}`",
                Bits::from_mask(whole & !self.mask())
            );
            return Err(row.error(message, "add a field, or list them under `reserved`"));
        }
        Ok(())
    }
}

fn formats(set: &InstructionSet) -> Result<()> {
    let mut masks = HashMap::new();
    for (name, group) in &set.groups {
        let mut cover = Cover::default();
        for (field, bits) in &group.fields {
            if bits.width() + u32::from(bits.shift) > 64 {
                return Err(group.error(format!("`{field}` is wider than 64 bits"), "split it"));
            }
            cover.add(group, format!("`{field}`"), bits.mask())?;
        }
        cover.add(
            group,
            "`reserved`".into(),
            group.reserved.as_ref().map_or(0, Bits::mask),
        )?;
        masks.insert(name.as_str(), cover.mask());
    }
    for (name, format) in &set.formats {
        let mut cover = Cover::default();
        for alternatives in format.alternatives() {
            let first = alternatives[0];
            for other in &alternatives {
                let group = lookup(&set.groups, "groups", other, format)?;
                let difference = masks[other] ^ masks[first];
                if difference != 0 {
                    let bits = Bits::from_mask(difference);
                    let message = format!(
                        "`{other}` and its alternative `{first}` differ in covering bits {bits}"
                    );
                    return Err(
                        group.error(message, "list what one does not use under its `reserved`")
                    );
                }
            }
            cover.add(&set.groups[first], format!("group `{first}`"), masks[first])?;
        }
        cover.fills(format, name, format.bits)?;
    }
    let used = |name: &str| {
        set.formats
            .values()
            .any(|format| format.alternatives().flatten().any(|part| part == name))
    };
    match set.groups.iter().find(|(name, _)| !used(name)) {
        Some((name, group)) => Err(group.error(
            format!("no format uses `{name}`"),
            "add it to one, or remove it",
        )),
        None => Ok(()),
    }
}

/// Checks that the codes fit in `field`, which is written `group.field`, and that no two are the same.
fn distinct<'a, T: 'a>(
    set: &InstructionSet,
    field: &str,
    codes: impl IntoIterator<Item = (&'a String, &'a Row<T>, u64)>,
) -> Result<()> {
    let bits = field
        .split_once('.')
        .and_then(|(group, field)| set.groups.get(group)?.fields.get(field));
    let mut seen = HashMap::new();
    for (name, row, code) in codes {
        let bits = bits.ok_or_else(|| {
            let known = set.groups.iter().flat_map(|(name, group)| {
                group
                    .fields
                    .keys()
                    .map(move |field| format!("{name}.{field}"))
            });
            row.error(
                format!("there is no field `{field}`"),
                suggest(field, known),
            )
        })?;
        if !bits.holds(code) {
            let message = format!(
                "code {code} of `{name}` does not fit in the {} bits of `{field}`",
                bits.width()
            );
            return Err(row.error(message, "correct the code, or widen the field"));
        }
        if let Some(other) = seen.insert(code, name) {
            let message =
                format!("`{name}` and `{other}` are ambiguous: both have code {code} in `{field}`");
            return Err(row.error(message, "correct one code, or remove the other row"));
        }
    }
    Ok(())
}

fn coded<T>(
    rows: &Rows<T>,
    code: fn(&T) -> Option<u8>,
) -> impl Iterator<Item = (&String, &Row<T>, u64)> {
    rows.iter()
        .filter_map(move |(name, row)| Some((name, row, code(row)?.into())))
}

fn codes(set: &InstructionSet) -> Result<()> {
    distinct(
        set,
        "header.opcode",
        coded(&set.opcodes, |row| Some(row.code)),
    )?;
    distinct(
        set,
        "math.function",
        coded(&set.functions, |row| Some(row.code)),
    )?;
    distinct(set, "dst.type", coded(&set.types, |row| row.register))?;
    distinct(set, "src0.type", coded(&set.types, |row| row.immediate))?;
    distinct(
        set,
        "ternary.src_type",
        coded(&set.types, |row| row.ternary),
    )?;
    let registers = set.registers.iter().flat_map(|(name, row)| {
        (0..row.count).map(move |index| (name, row, u64::from(row.number) + u64::from(index)))
    });
    distinct(set, "src0_direct.reg", registers)?;
    for row in set.numbers.values() {
        if let Some(name) = row.codes.keys().find(|name| name.parse::<u8>().is_err()) {
            return Err(row.error(
                format!("`{name}` is not a number up to 255"),
                "use [choices] for names",
            ));
        }
        distinct(
            set,
            &row.field,
            row.codes
                .iter()
                .map(|(name, &code)| (name, row, code.into())),
        )?;
    }
    for row in set.choices.values() {
        distinct(
            set,
            &row.field,
            row.values
                .iter()
                .map(|(name, value)| (name, row, value.code.into())),
        )?;
    }
    Ok(())
}

fn references(set: &InstructionSet) -> Result<()> {
    for row in set.type_sets.values() {
        for name in row.iter() {
            lookup(&set.types, "types", name, row)?;
        }
    }
    for (name, row) in &set.opcodes {
        if let Some(letter) = row.allows.chars().find(|letter| !"pcsmb".contains(*letter)) {
            return Err(row.error(
                format!("`{name}` allows an unknown `{letter}`"),
                "use p, c, s, m and b",
            ));
        }
        for types in row.types.iter().chain(&row.result) {
            lookup(&set.type_sets, "type_sets", types, row)?;
        }
        lookup(&set.timings, "timings", &row.timing, row)?;
        if matches!(
            row.form,
            Form::Branch | Form::BranchTwo | Form::Jump | Form::Call
        ) != row.branch.is_some()
        {
            return Err(row.error(
                format!("the form and the `branch` of `{name}` disagree"),
                "every branch has one",
            ));
        }
        if let Some(branch) = &row.branch {
            lookup(&set.branches, "branches", branch, row)?;
        }
    }
    for row in set.functions.values() {
        lookup(&set.type_sets, "type_sets", &row.types, row)?;
        lookup(&set.timings, "timings", &row.timing, row)?;
    }
    for (name, row) in &set.branches {
        let group = lookup(&set.groups, "groups", &row.offsets, row)?;
        if group.shape.as_deref() != Some("offsets") || row.operand > 1 || row.unit == 0 {
            let hint =
                "it needs a group of the shape `offsets`, operand 0 or 1, and a unit above 0";
            return Err(row.error(format!("`{name}` cannot hold a target"), hint));
        }
        let width = group.fields.get("jip").map_or(0, Bits::width);
        if row
            .bits
            .is_some_and(|bits| bits == 0 || u32::from(bits) >= width)
        {
            let message = format!("`{name}` cannot read that many bits of a field of {width}");
            return Err(row.error(message, "give fewer, or drop `bits`"));
        }
        lookup(&set.types, "types", &row.operand_type, row)?;
        if let Some(register) = &row.through {
            lookup(&set.registers, "registers", register, row)?;
        }
    }
    Ok(())
}

fn features(set: &InstructionSet, platforms: &Platforms) -> Result<()> {
    fn known<T>(
        rows: &Rows<T>,
        platforms: &Platforms,
        feature: fn(&T) -> &Option<String>,
    ) -> Result<()> {
        for row in rows.values() {
            if let Some(name) = feature(row)
                .as_ref()
                .filter(|name| !platforms.features.contains_key(*name))
            {
                return Err(row.error(
                    format!("unknown feature `{name}`"),
                    suggest(name, platforms.features.keys()),
                ));
            }
        }
        Ok(())
    }
    known(&set.types, platforms, |row| &row.needs)?;
    known(&set.opcodes, platforms, |row| &row.needs)?;
    known(&set.functions, platforms, |row| &row.needs)?;
    known(&set.compact_formats, platforms, |row| &row.needs)?;
    known(&set.restrictions, platforms, |row| &row.with)?;
    known(&set.restrictions, platforms, |row| &row.without)
}

fn compaction(set: &InstructionSet) -> Result<()> {
    for (name, field) in &set.compact_fields {
        let Some(table) = &field.table else {
            if field.bits.width() > field.full.width() {
                return Err(field.error(
                    format!("`{name}` does not fit in its `full` bits"),
                    "correct the widths",
                ));
            }
            continue;
        };
        let entries = lookup(&set.index_tables, "index_tables", table, field)?;
        if 1usize.checked_shl(field.bits.width()) != Some(entries.len()) {
            let message = format!(
                "`{table}` has {} entries for {} bits of index",
                entries.len(),
                field.bits.width()
            );
            return Err(entries.error(message, "give one for each index"));
        }
        for (index, &entry) in entries.iter().enumerate() {
            if !field.truncates && !field.full.holds(entry) {
                let message = format!(
                    "{entry:#x} does not fit in the {} bits of `{name}`",
                    field.full.width()
                );
                return Err(entries.error(message, "correct the entry"));
            }
            if entries[..index].contains(&entry) {
                return Err(entries.error(
                    format!("`{table}` is ambiguous: it has {entry:#x} twice"),
                    "correct one",
                ));
            }
        }
    }
    for (name, format) in &set.compact_formats {
        if !["registers", "immediate", "ternary"].contains(&name.as_str()) {
            return Err(format.error(
                format!("no instruction is compacted as `{name}`"),
                "name it registers, immediate or ternary",
            ));
        }
        let mut compact = Cover::default();
        let mut full = Cover::default();
        for field in &format.fields {
            let row = lookup(&set.compact_fields, "compact_fields", field, format)?;
            compact.add(row, format!("`{field}`"), row.bits.mask())?;
            full.add(
                row,
                format!("in the full instruction, `{field}`"),
                row.full.mask(),
            )?;
        }
        compact.add(
            format,
            "`reserved`".into(),
            format.reserved.as_ref().map_or(0, Bits::mask),
        )?;
        compact.fills(format, name, 64)?;
    }
    Ok(())
}
