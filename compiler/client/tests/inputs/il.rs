//! The framing of SPIR-V.

use cruller_client::Specialization;
use cruller_client::il::SpirV;

/// A module with a 64-bit constant whose id is 7, and a boolean one whose id is 9.
fn words(long: [u32; 2], boolean_opcode: u32) -> Vec<u32> {
    let instructions: [(u32, &[u32]); 7] = [
        (14, &[2, 2]),
        (71, &[3, 1, 7]),
        (71, &[4, 1, 9]),
        (21, &[1, 64, 0]),
        (20, &[2]),
        (50, &[1, 3, long[0], long[1]]),
        (boolean_opcode, &[2, 4]),
    ];
    let body = instructions.map(|(opcode, operands)| {
        [&[(operands.len() as u32 + 1) << 16 | opcode], operands].concat()
    });
    [vec![0x0723_0203, 0x0001_0200, 0, 5, 0], body.concat()].concat()
}

fn bytes(words: &[u32], order: fn(u32) -> [u8; 4]) -> Vec<u8> {
    words.iter().copied().flat_map(order).collect()
}

#[test]
fn constants_are_found_and_replaced_in_either_byte_order() {
    for order in [u32::to_le_bytes, u32::to_be_bytes] {
        let mut module = SpirV::parse(&bytes(&words([0, 0], 49), order)).unwrap();
        assert_eq!(
            module
                .constants()
                .iter()
                .map(|c| (c.id, c.size))
                .collect::<Vec<_>>(),
            [(7, 8), (9, 1)]
        );
        module.specialize(Specialization {
            id: 7,
            bits: 0x2_0000_0001,
        });
        module.specialize(Specialization { id: 9, bits: 1 });
        assert_eq!(
            module.to_bytes(),
            bytes(&words([1, 2], 48), u32::to_le_bytes)
        );
    }
}

#[test]
fn fuzzed_modules_keep_their_framing() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut accepted = 0;
    for _ in 0..crate::rounds() {
        let mut damaged = bytes(&words([0, 0], 49), u32::to_le_bytes);
        crate::mutate(&mut rng, &mut damaged);
        if let Ok(mut module) = SpirV::parse(&damaged) {
            [7, 9]
                .into_iter()
                .for_each(|id| module.specialize(Specialization { id, bits: u64::MAX }));
            assert_eq!(
                SpirV::parse(&module.to_bytes()).unwrap().constants(),
                module.constants()
            );
            accepted += 1;
        }
    }
    assert!(accepted > 0);
}
