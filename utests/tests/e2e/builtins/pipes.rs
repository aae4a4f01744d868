//! Pipes.

use std::ptr::null;

use cruller_utests::{
    Arg, Gpu, Kernel, Program, check, cl, made, on_platforms, on_platforms_where,
};

use super::{build, offers};

const SOURCE: &str = "
kernel void put(write_only pipe int2 p, global int *out, int first) {
    int2 packet = first + (int)get_global_id(0);
    if (write_pipe(p, &packet) == 0) atomic_inc(out);
}
kernel void put_in_order(write_only pipe int2 p, global int *out, int first) {
    reserve_id_t id = work_group_reserve_write_pipe(p, get_local_size(0));
    int2 packet = first + (int)get_local_id(0);
    if (!is_valid_reserve_id(id)) return;
    if (write_pipe(p, id, get_local_id(0), &packet) == 0) atomic_inc(out);
    work_group_commit_write_pipe(p, id);
}
kernel void take(read_only pipe int2 p, global int *out, int unused) {
    out[0] = get_pipe_num_packets(p);
    out[1] = get_pipe_max_packets(p);
    int2 packet;
    for (int i = 2; read_pipe(p, &packet) == 0; i++) out[i] = packet.y;
}";

struct Pipe(cl::cl_mem);

impl Arg for Pipe {
    fn set(&self, kernel: &Kernel, index: u32) -> i32 {
        // SAFETY: the kernel is live, and the value is one handle.
        unsafe {
            cl::clSetKernelArg(
                kernel.raw,
                index,
                size_of_val(&self.0),
                (&raw const self.0).cast(),
            )
        }
    }
}

fn fill_and_drain(gpu: &Gpu, program: Program) {
    // SAFETY: the context is live, and there are no properties.
    let pipe =
        Pipe(made(|e| unsafe { cl::clCreatePipe(gpu.context, 0, 8, 25, null(), e) }).unwrap());
    let run = |name, items, first: i32| {
        let out = gpu.zeros::<i32>(27);
        program
            .kernel(name)
            .run(([items], [items]), &[&pipe, &out, &first]);
        out.read()
    };
    // Several rounds take the positions round the ring.
    for round in 0..4 {
        assert_eq!(run("put_in_order", 20, round)[0], 20);
        assert_eq!(run("put_in_order", 6, 0)[0], 0, "there is room for five");
        assert_eq!(
            run("take", 1, 0)[..22],
            [20, 25]
                .into_iter()
                .chain(round..round + 20)
                .collect::<Vec<_>>()
        );
    }
    assert_eq!(run("put", 40, 100)[0], 25);
    let mut packets = run("take", 1, 0).split_off(2);
    packets.sort();
    packets.dedup();
    assert!(
        packets.len() == 25 && packets.iter().all(|packet| (100..140).contains(packet)),
        "{packets:?}"
    );
    // SAFETY: this function owns the one reference.
    check(unsafe { cl::clReleaseMemObject(pipe.0) });
}

#[test]
fn a_pipe_keeps_order_and_refuses_when_full() {
    on_platforms_where(
        |platform| offers(platform, "__opencl_c_pipes"),
        |gpu| fill_and_drain(gpu, build(gpu, SOURCE)),
    );
}

#[test]
fn pipes_work_from_spirv_too() {
    on_platforms(&["skl"], |gpu| {
        fill_and_drain(
            gpu,
            gpu.program_from_il(&crate::programs::modules::spirv(SOURCE, "CL2.0"))
                .built("")
                .unwrap(),
        );
    });
}
