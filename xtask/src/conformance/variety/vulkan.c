// Runs compute shaders on the first Vulkan device, for drivers.py. Each function returns 0 for success.
// The process is short, so nothing is released.

#include <stdio.h>
#include <string.h>
#include <vulkan/vulkan.h>

#define MAX_BUFFERS 16
#define TYPE(name) .sType = VK_STRUCTURE_TYPE_##name
#define TRY(call)                                            \
    do {                                                     \
        VkResult result = call;                              \
        if (result < 0) {                                    \
            fprintf(stderr, "%s gave %d\n", #call, result);  \
            return 1;                                        \
        }                                                    \
    } while (0)

static VkDevice device;
static VkQueue queue;
static uint32_t memory_type;

// Gives the device's name, and the names in OpenCL C of the types that its shaders can compute in and store.
int open_device(char name[VK_MAX_PHYSICAL_DEVICE_NAME_SIZE], char types[256]) {
    VkApplicationInfo application = {TYPE(APPLICATION_INFO), .apiVersion = VK_API_VERSION_1_2};
    VkInstanceCreateInfo instance_info = {TYPE(INSTANCE_CREATE_INFO), .pApplicationInfo = &application};
    VkInstance instance;
    TRY(vkCreateInstance(&instance_info, NULL, &instance));
    uint32_t count = 1;
    VkPhysicalDevice physical;
    TRY(vkEnumeratePhysicalDevices(instance, &count, &physical));
    if (count == 0) return 1;
    VkPhysicalDeviceProperties properties;
    vkGetPhysicalDeviceProperties(physical, &properties);
    strcpy(name, properties.deviceName);

    VkPhysicalDeviceVulkan12Features v12 = {TYPE(PHYSICAL_DEVICE_VULKAN_1_2_FEATURES)};
    VkPhysicalDeviceVulkan11Features v11 = {TYPE(PHYSICAL_DEVICE_VULKAN_1_1_FEATURES), .pNext = &v12};
    VkPhysicalDeviceFeatures2 all = {TYPE(PHYSICAL_DEVICE_FEATURES_2), .pNext = &v11};
    vkGetPhysicalDeviceFeatures2(physical, &all);
    all.features.robustBufferAccess = VK_FALSE;
    sprintf(types, "int uint float%s%s%s%s%s", v12.shaderInt8 && v12.storageBuffer8BitAccess ? " char uchar" : "",
            all.features.shaderInt16 && v11.storageBuffer16BitAccess ? " short ushort" : "",
            v12.shaderFloat16 && v11.storageBuffer16BitAccess ? " half" : "",
            all.features.shaderInt64 ? " long ulong" : "", all.features.shaderFloat64 ? " double" : "");

    float priority = 1;
    VkDeviceQueueCreateInfo queue_info = {TYPE(DEVICE_QUEUE_CREATE_INFO), .queueCount = 1,
                                          .pQueuePriorities = &priority};
    VkDeviceCreateInfo device_info = {TYPE(DEVICE_CREATE_INFO), .pNext = &all, .queueCreateInfoCount = 1,
                                      .pQueueCreateInfos = &queue_info};
    TRY(vkCreateDevice(physical, &device_info, NULL, &device));
    vkGetDeviceQueue(device, 0, 0, &queue);

    VkPhysicalDeviceMemoryProperties memory;
    vkGetPhysicalDeviceMemoryProperties(physical, &memory);
    VkMemoryPropertyFlags wanted = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
    while ((memory.memoryTypes[memory_type].propertyFlags & wanted) != wanted) memory_type++;
    return 0;
}

static int make_buffer(size_t size, VkBuffer *buffer, void **mapping) {
    VkBufferUsageFlags usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT;
    VkBufferCreateInfo info = {TYPE(BUFFER_CREATE_INFO), .size = size, .usage = usage};
    TRY(vkCreateBuffer(device, &info, NULL, buffer));
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(device, *buffer, &needs);
    VkMemoryAllocateInfo allocation = {TYPE(MEMORY_ALLOCATE_INFO), .allocationSize = needs.size,
                                       .memoryTypeIndex = memory_type};
    VkDeviceMemory memory;
    TRY(vkAllocateMemory(device, &allocation, NULL, &memory));
    TRY(vkBindBufferMemory(device, *buffer, memory, 0));
    TRY(vkMapMemory(device, memory, 0, VK_WHOLE_SIZE, 0, mapping));
    return 0;
}

// A set of descriptors that binds `buffers` in their order, and then the first again as an image of dwords.
static int make_set(uint32_t count, const VkBuffer *buffers, VkDescriptorSetLayout *layout, VkDescriptorSet *set) {
    VkDescriptorType type = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, texels = VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER;
    VkDescriptorSetLayoutBinding bindings[MAX_BUFFERS + 1];
    for (uint32_t i = 0; i <= count; i++)
        bindings[i] = (VkDescriptorSetLayoutBinding){i, i < count ? type : texels, 1, VK_SHADER_STAGE_COMPUTE_BIT, NULL};
    VkDescriptorSetLayoutCreateInfo layout_info = {TYPE(DESCRIPTOR_SET_LAYOUT_CREATE_INFO), .bindingCount = count + 1,
                                                   .pBindings = bindings};
    TRY(vkCreateDescriptorSetLayout(device, &layout_info, NULL, layout));
    VkDescriptorPoolSize sizes[] = {{type, count}, {texels, 1}};
    VkDescriptorPoolCreateInfo pool_info = {TYPE(DESCRIPTOR_POOL_CREATE_INFO), .maxSets = 1, .poolSizeCount = 2,
                                            .pPoolSizes = sizes};
    VkDescriptorSetAllocateInfo set_info = {TYPE(DESCRIPTOR_SET_ALLOCATE_INFO), .descriptorSetCount = 1,
                                            .pSetLayouts = layout};
    TRY(vkCreateDescriptorPool(device, &pool_info, NULL, &set_info.descriptorPool));
    TRY(vkAllocateDescriptorSets(device, &set_info, set));
    for (uint32_t i = 0; i < count; i++) {
        VkDescriptorBufferInfo whole = {buffers[i], 0, VK_WHOLE_SIZE};
        VkWriteDescriptorSet write = {TYPE(WRITE_DESCRIPTOR_SET), .dstSet = *set, .dstBinding = i,
                                      .descriptorCount = 1, .descriptorType = type, .pBufferInfo = &whole};
        vkUpdateDescriptorSets(device, 1, &write, 0, NULL);
    }
    VkBufferViewCreateInfo view_info = {TYPE(BUFFER_VIEW_CREATE_INFO), .buffer = buffers[0],
                                        .format = VK_FORMAT_R32_UINT, .range = VK_WHOLE_SIZE};
    VkBufferView view;
    TRY(vkCreateBufferView(device, &view_info, NULL, &view));
    VkWriteDescriptorSet write = {TYPE(WRITE_DESCRIPTOR_SET), .dstSet = *set, .dstBinding = count,
                                  .descriptorCount = 1, .descriptorType = texels, .pTexelBufferView = &view};
    vkUpdateDescriptorSets(device, 1, &write, 0, NULL);
    return 0;
}

static int submit(VkPipeline pipeline, VkPipelineLayout layout, VkDescriptorSet set, uint32_t groups) {
    VkCommandPoolCreateInfo pool_info = {TYPE(COMMAND_POOL_CREATE_INFO)};
    VkCommandBufferAllocateInfo allocation = {TYPE(COMMAND_BUFFER_ALLOCATE_INFO), .commandBufferCount = 1};
    TRY(vkCreateCommandPool(device, &pool_info, NULL, &allocation.commandPool));
    VkCommandBuffer commands;
    TRY(vkAllocateCommandBuffers(device, &allocation, &commands));
    VkCommandBufferBeginInfo begin = {TYPE(COMMAND_BUFFER_BEGIN_INFO)};
    TRY(vkBeginCommandBuffer(commands, &begin));
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, 1, &set, 0, NULL);
    vkCmdDispatch(commands, groups, 1, 1);
    VkMemoryBarrier to_host = {TYPE(MEMORY_BARRIER), .srcAccessMask = VK_ACCESS_SHADER_WRITE_BIT,
                               .dstAccessMask = VK_ACCESS_HOST_READ_BIT};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &to_host,
                         0, NULL, 0, NULL);
    TRY(vkEndCommandBuffer(commands));
    VkSubmitInfo submission = {TYPE(SUBMIT_INFO), .commandBufferCount = 1, .pCommandBuffers = &commands};
    TRY(vkQueueSubmit(queue, 1, &submission, VK_NULL_HANDLE));
    TRY(vkQueueWaitIdle(queue));
    return 0;
}

// Runs the SPIR-V in `code` on `count` arrays, which it updates.
int dispatch(const uint32_t *code, size_t code_size, uint32_t count, void **arrays, const size_t *sizes,
             uint32_t groups) {
    if (count > MAX_BUFFERS) return 1;
    VkBuffer buffers[MAX_BUFFERS];
    void *mappings[MAX_BUFFERS];
    for (uint32_t i = 0; i < count; i++) {
        if (make_buffer(sizes[i], &buffers[i], &mappings[i])) return 1;
        memcpy(mappings[i], arrays[i], sizes[i]);
    }
    VkDescriptorSetLayout set_layout;
    VkDescriptorSet set;
    if (make_set(count, buffers, &set_layout, &set)) return 1;

    VkComputePipelineCreateInfo info = {
        TYPE(COMPUTE_PIPELINE_CREATE_INFO),
        .stage = {TYPE(PIPELINE_SHADER_STAGE_CREATE_INFO), .stage = VK_SHADER_STAGE_COMPUTE_BIT, .pName = "main"},
    };
    VkShaderModuleCreateInfo module = {TYPE(SHADER_MODULE_CREATE_INFO), .codeSize = code_size, .pCode = code};
    TRY(vkCreateShaderModule(device, &module, NULL, &info.stage.module));
    VkPipelineLayoutCreateInfo layout = {TYPE(PIPELINE_LAYOUT_CREATE_INFO), .setLayoutCount = 1,
                                         .pSetLayouts = &set_layout};
    TRY(vkCreatePipelineLayout(device, &layout, NULL, &info.layout));
    VkPipeline pipeline;
    TRY(vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));

    if (submit(pipeline, info.layout, set, groups)) return 1;
    for (uint32_t i = 0; i < count; i++) memcpy(arrays[i], mappings[i], sizes[i]);
    return 0;
}
