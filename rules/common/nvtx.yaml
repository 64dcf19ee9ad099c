version: 1
library: NVTX

groups:
  - include: porter_support/nvtx.h
    same: [nvtx3::mark, nvtx3::scoped_range]
    rename:
      NVTX3_FUNC_RANGE: PORTER_NVTX_FUNC_RANGE
      NVTX_COLOR_ARGB: porter_nvtx_color_argb
      NVTX_COLOR_UNKNOWN: porter_nvtx_color_unknown
      NVTX_EVENT_ATTRIB_STRUCT_SIZE: porter_nvtx_event_size
      NVTX_MESSAGE_TYPE_ASCII: porter_nvtx_message_ascii
      NVTX_MESSAGE_TYPE_REGISTERED: porter_nvtx_message_registered
      NVTX_MESSAGE_TYPE_UNICODE: porter_nvtx_message_unicode
      NVTX_MESSAGE_UNKNOWN: porter_nvtx_message_unknown
      NVTX_NO_PUSH_POP_TRACKING: porter_nvtx_untracked
      NVTX_PAYLOAD_TYPE_DOUBLE: porter_nvtx_payload_double
      NVTX_PAYLOAD_TYPE_FLOAT: porter_nvtx_payload_float
      NVTX_PAYLOAD_TYPE_INT32: porter_nvtx_payload_int32
      NVTX_PAYLOAD_TYPE_INT64: porter_nvtx_payload_int64
      NVTX_PAYLOAD_TYPE_UNSIGNED_INT32: porter_nvtx_payload_uint32
      NVTX_PAYLOAD_TYPE_UNSIGNED_INT64: porter_nvtx_payload_uint64
      NVTX_PAYLOAD_UNKNOWN: porter_nvtx_payload_unknown
      NVTX_VERSION: porter_nvtx_version
      nvtxColorType_t: porter_nvtx_color_type
      nvtxDomainCreate: porter_nvtx_domain_create
      nvtxDomainCreateA: porter_nvtx_domain_create
      nvtxDomainDestroy: porter_nvtx_domain_destroy
      nvtxDomainHandle_t: porter_nvtx_domain
      nvtxDomainMarkEx: porter_nvtx_domain_mark
      nvtxDomainNameCategory: porter_nvtx_domain_name
      nvtxDomainNameCategoryA: porter_nvtx_domain_name
      nvtxDomainRangeEnd: porter_nvtx_domain_end
      nvtxDomainRangePop: porter_nvtx_domain_pop
      nvtxDomainRangePushEx: porter_nvtx_domain_push
      nvtxDomainRangeStartEx: porter_nvtx_domain_start
      nvtxDomainRegisterString: porter_nvtx_register
      nvtxDomainRegisterStringA: porter_nvtx_register
      nvtxEventAttributes_t: porter_nvtx_event
      nvtxMark: porter_nvtx_mark
      nvtxMarkA: porter_nvtx_mark
      nvtxMarkEx: porter_nvtx_mark_event
      nvtxMessageType_t: porter_nvtx_message_type
      nvtxMessageValue_t: porter_nvtx_message
      nvtxNameCategory: porter_nvtx_name
      nvtxNameCategoryA: porter_nvtx_name
      nvtxNameCuContext: porter_nvtx_name
      nvtxNameCuContextA: porter_nvtx_name
      nvtxNameCuDevice: porter_nvtx_name
      nvtxNameCuDeviceA: porter_nvtx_name
      nvtxNameCuEvent: porter_nvtx_name
      nvtxNameCuEventA: porter_nvtx_name
      nvtxNameCuStream: porter_nvtx_name
      nvtxNameCuStreamA: porter_nvtx_name
      nvtxNameCudaDevice: porter_nvtx_name
      nvtxNameCudaDeviceA: porter_nvtx_name
      nvtxNameCudaEvent: porter_nvtx_name
      nvtxNameCudaEventA: porter_nvtx_name
      nvtxNameCudaStream: porter_nvtx_name
      nvtxNameCudaStreamA: porter_nvtx_name
      nvtxNameOsThread: porter_nvtx_name
      nvtxNameOsThreadA: porter_nvtx_name
      nvtxPayloadType_t: porter_nvtx_payload_type
      nvtxRangeEnd: porter_nvtx_end
      nvtxRangeId_t: porter_nvtx_range
      nvtxRangePop: porter_nvtx_pop
      nvtxRangePush: porter_nvtx_push
      nvtxRangePushA: porter_nvtx_push
      nvtxRangePushEx: porter_nvtx_push_event
      nvtxRangeStart: porter_nvtx_start
      nvtxRangeStartA: porter_nvtx_start
      nvtxRangeStartEx: porter_nvtx_start_event
      nvtxStringHandle_t: porter_nvtx_string

unsupported:
  - patterns: ['nvtx(?:Domain|Name|Range|Mark|Resource|Sync|Mem|Payload|Scope|Counter|Initialize)\w*', 'NVTX_(?:RESOURCE|PAYLOAD|MEM)_\w+', 'NVTX3_\w+', 'nvtx3::\w+']
    why: Only ranges and marks with narrow strings are ported.
    advice: Use nvtxRangePushA, nvtxRangePop and nvtxMarkA, and port again.
