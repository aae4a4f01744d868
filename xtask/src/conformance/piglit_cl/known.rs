//! Tests that fail on Cruller because they are wrong, each with the clause that shows it.

const KNOWN: &[(&str, &str)] = &[
    (
        "cl-api-get-command-queue-info",
        "it asks a host queue for CL_QUEUE_SIZE, for which clGetCommandQueueInfo must return CL_INVALID_COMMAND_QUEUE",
    ),
    (
        "cl-api-get-device-info",
        "it wants the versions to be 1.1; clGetDeviceInfo makes CL_DEVICE_VERSION the device's own, here 3.0",
    ),
    (
        "cl-api-get-extension-function-address-for-platform",
        "the ICD loader takes a null platform for its default, which cl_khr_icd leaves to it; PoCL fails likewise",
    ),
    (
        "cl-custom-use-sub-buffer-in-kernel",
        "its origin of 100 is not aligned to CL_DEVICE_MEM_BASE_ADDR_ALIGN, for which clCreateSubBuffer must return \
         CL_MISALIGNED_SUB_BUFFER_OFFSET",
    ),
    (
        "include-directories",
        "Debian's package lacks the header that it includes",
    ),
];

pub fn cause(test: &str) -> Option<&'static str> {
    KNOWN
        .iter()
        .find(|(name, _)| *name == test)
        .map(|(_, cause)| *cause)
}
