//! The form of an instruction: its opcode, its width, and the region and type of each operand.

use cruller_instructions::{Dst, Instruction, Location, RegSrc, Region, Register, Src, Type};

/// As in `add (16) <1>:d <2>:uw imm:d`. Masks, predicates, conditions and modifiers are no part of it.
pub(super) fn form(instruction: &Instruction) -> String {
    let mut words = vec![match instruction.math {
        Some(function) => format!("math.{}", function.name()),
        None => instruction.opcode.name().to_owned(),
    }];
    words.push(format!("({})", instruction.exec_size));
    if instruction.opcode.form().computes() {
        words.push(destination(&instruction.dst));
        words.extend(instruction.src.iter().filter_map(|src| match src {
            Src::None => None,
            // A function of one argument may have null for its second.
            Src::Reg(src) if src.loc.is_null() => None,
            Src::Reg(src) => Some(source(src, instruction.exec_size)),
            Src::Imm(immediate) => Some(operand("imm", "", immediate.ty)),
        }));
        // Three sources allow no other mode.
        if instruction.align16 && instruction.opcode.sources() < 3 {
            words.push("align16".to_owned());
        }
    }
    words.join(" ")
}

fn destination(dst: &Dst) -> String {
    let region = format!("<{}>", dst.stride);
    let region = if dst.loc.is_null() { "" } else { &region };
    operand(file(dst.loc), region, dst.ty)
}

/// Regions that read the same elements are one: `<8;8,1>` and `<1;1,0>` are both `<1>`.
fn source(src: &RegSrc, exec_size: u8) -> String {
    let Region {
        vstride,
        width,
        hstride,
    } = src.region;
    let region = match src.region.uniform_stride(exec_size) {
        Some(stride) => format!("<{stride}>"),
        None if vstride == Region::PER_ROW => format!("<{width},{hstride}>"),
        None => format!("<{vstride};{width},{hstride}>"),
    };
    operand(file(src.loc), &region, src.ty)
}

fn operand(file: &str, region: &str, ty: Type) -> String {
    format!("{file}{region}:{}", ty.name())
}

/// The kind of register; nothing for a general one that is addressed directly.
fn file(location: Location) -> &'static str {
    match location.register() {
        None => "indirect",
        Some(Register::Grf(_)) => "",
        Some(Register::Null) => "null",
        Some(Register::Address) => "a",
        Some(Register::Acc(_)) => "acc",
        Some(Register::Flag(_)) => "f",
        Some(Register::ChannelEnable) => "ce",
        Some(Register::MessageControl(_)) => "msg",
        Some(Register::StackPointer) => "sp",
        Some(Register::State(_)) => "sr",
        Some(Register::Control) => "cr",
        Some(Register::Notification(_)) => "n",
        Some(Register::Ip) => "ip",
        Some(Register::ThreadDependency) => "tdr",
        Some(Register::Timestamp) => "tm",
        Some(Register::FlowControl(_)) => "fc",
        Some(Register::Debug) => "dbg",
    }
}

#[cfg(test)]
mod tests {
    use cruller_platforms::Platform;

    #[test]
    fn a_form_keeps_opcode_width_regions_and_types_and_nothing_else() {
        let platform = Platform::by_name("skl").unwrap();
        for (text, form) in [
            (
                "(f0.0) add (16|M16) r4.0<1>:d -r8.1<16;8,2>:uw 7:d",
                "add (16) <1>:d <2>:uw imm:d",
            ),
            (
                "(W) mov (8|M0) acc0.0<1>:f r8.0<1;1,0>:f",
                "mov (8) acc<1>:f <1>:f",
            ),
            (
                "cmp (8|M0) (lt)f0.0 null<1>:f r8.0<1;4,0>:f r9.3<0;1,0>:f",
                "cmp (8) null:f <1;4,0>:f <0>:f",
            ),
            (
                "math.inv (8|M0) r2.0<1>:f r3.0<8;8,1>:f",
                "math.inv (8) <1>:f <1>:f",
            ),
        ] {
            let parsed = cruller_instructions::parse(platform, text).unwrap();
            assert_eq!(super::form(&parsed[0]), form);
        }
    }
}
