// An image that Mesa's Vulkan driver lays out and exports, as external memory.
#include "common.h"
#include <vulkan/vulkan.h>

#define TYPE(name) .sType = VK_STRUCTURE_TYPE_##name

enum { WIDTH = 150, HEIGHT = 37, ROW = 4 * WIDTH };
const VkExternalMemoryHandleTypeFlagBits DMA_BUF = VK_EXTERNAL_MEMORY_HANDLE_TYPE_DMA_BUF_BIT_EXT;

VkPhysicalDevice find_gpu(void) {
    VkInstance instance;
    VkApplicationInfo application = {TYPE(APPLICATION_INFO), .apiVersion = VK_API_VERSION_1_1};
    OK(vkCreateInstance(&(VkInstanceCreateInfo){TYPE(INSTANCE_CREATE_INFO), .pApplicationInfo = &application}, NULL, &instance));
    VkPhysicalDevice gpu;
    OK(vkEnumeratePhysicalDevices(instance, &(uint32_t){1}, &gpu));
    return gpu;
}

void image(void) {
    VkPhysicalDevice gpu = find_gpu();
    VkDevice vulkan;
    const char *extensions[] = {VK_KHR_EXTERNAL_MEMORY_FD_EXTENSION_NAME, VK_EXT_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_NAME};
    VkDeviceQueueCreateInfo queues = {TYPE(DEVICE_QUEUE_CREATE_INFO), .queueCount = 1, .pQueuePriorities = &(float){1}};
    OK(vkCreateDevice(gpu, &(VkDeviceCreateInfo){TYPE(DEVICE_CREATE_INFO), .queueCreateInfoCount = 1, .pQueueCreateInfos = &queues,
        .enabledExtensionCount = COUNT(extensions), .ppEnabledExtensionNames = extensions}, NULL, &vulkan));

    VkImage theirs;
    VkExternalMemoryImageCreateInfo external = {TYPE(EXTERNAL_MEMORY_IMAGE_CREATE_INFO), .handleTypes = DMA_BUF};
    OK(vkCreateImage(vulkan, &(VkImageCreateInfo){TYPE(IMAGE_CREATE_INFO), .pNext = &external, .imageType = VK_IMAGE_TYPE_2D,
        .format = VK_FORMAT_R8G8B8A8_UNORM, .extent = {WIDTH, HEIGHT, 1}, .mipLevels = 1, .arrayLayers = 1, .samples = 1,
        .tiling = VK_IMAGE_TILING_LINEAR, .usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT}, NULL, &theirs));
    VkMemoryRequirements needs;
    VkSubresourceLayout layout;
    VkPhysicalDeviceMemoryProperties kinds;
    vkGetImageMemoryRequirements(vulkan, theirs, &needs);
    vkGetImageSubresourceLayout(vulkan, theirs, &(VkImageSubresource){VK_IMAGE_ASPECT_COLOR_BIT}, &layout);
    vkGetPhysicalDeviceMemoryProperties(gpu, &kinds);
    uint32_t kind = 0;
    while (!(kinds.memoryTypes[kind].propertyFlags & VK_MEMORY_PROPERTY_HOST_COHERENT_BIT)) kind++;

    VkDeviceMemory memory;
    VkMemoryDedicatedAllocateInfo dedicated = {TYPE(MEMORY_DEDICATED_ALLOCATE_INFO), .image = theirs};
    VkExportMemoryAllocateInfo exportable = {TYPE(EXPORT_MEMORY_ALLOCATE_INFO), .pNext = &dedicated, .handleTypes = DMA_BUF};
    OK(vkAllocateMemory(vulkan, &(VkMemoryAllocateInfo){TYPE(MEMORY_ALLOCATE_INFO), .pNext = &exportable,
        .allocationSize = needs.size, .memoryTypeIndex = kind}, NULL, &memory));
    OK(vkBindImageMemory(vulkan, theirs, memory, 0));
    int descriptor;
    PFN_vkGetMemoryFdKHR export = (PFN_vkGetMemoryFdKHR)vkGetDeviceProcAddr(vulkan, "vkGetMemoryFdKHR");
    OK(export(vulkan, &(VkMemoryGetFdInfoKHR){TYPE(MEMORY_GET_FD_INFO_KHR), .memory = memory, .handleType = DMA_BUF}, &descriptor));

    start(NULL);
    cl_mem ours = MADE(import_image(descriptor, WIDTH, HEIGHT, layout.rowPitch));
    uint8_t *rows;
    OK(vkMapMemory(vulkan, memory, 0, VK_WHOLE_SIZE, 0, (void **)&rows));
    draw(rows, layout.rowPitch, ROW, HEIGHT, 1, 1);
    acquire_external(ours);
    shows(ours, 1, 4);
    OK(paint(ours, 2, 4));
    release_external(ours);
    holds(rows, layout.rowPitch, ROW, HEIGHT, 2, 1);
}

int main(int argc, char **argv) {
    CASE(image);
    return 2;
}
