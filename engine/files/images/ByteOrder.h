// Unsigned numbers of up to four bytes, as files store them. Bytes past the end of `bytes` count as zeros.
#pragma once

#include <cstdint>
#include <string_view>

namespace rostrum {

[[nodiscard]] constexpr std::uint32_t GetByte(std::string_view bytes, std::size_t offset) {
    return offset < bytes.size() ? static_cast<std::uint8_t>(bytes[offset]) : 0;
}

[[nodiscard]] constexpr std::uint32_t GetBigEndian(std::string_view bytes, std::size_t offset, int size) {
    std::uint32_t number = 0;
    for (int i = 0; i < size; ++i) number = number << 8 | GetByte(bytes, offset + i);
    return number;
}

[[nodiscard]] constexpr std::uint32_t GetLittleEndian(std::string_view bytes, std::size_t offset, int size) {
    std::uint32_t number = 0;
    for (int i = 0; i < size; ++i) number |= GetByte(bytes, offset + i) << 8 * i;
    return number;
}

}  // namespace rostrum
