// What the renderer's shortcuts may assume of each blend mode. Ask these, and never compare with a mode.
#pragma once

#include <rostrum/image/BlendMode.h>

namespace rostrum {

inline constexpr int BlendModeCount = static_cast<int>(BlendMode::Within) + 1;

/// Whether the result is the source, whatever lay behind it.
[[nodiscard]] constexpr bool AlwaysReplaces(BlendMode mode) { return mode == BlendMode::Copy; }

/// Whether that is so at least where the source is opaque.
[[nodiscard]] constexpr bool OpaqueReplaces(BlendMode mode) { return mode == BlendMode::Over || AlwaysReplaces(mode); }

/// Whether the result is the source plus a share of what lay behind it: none, all, or what the source's alpha leaves.
[[nodiscard]] constexpr bool AddsSource(BlendMode mode) { return OpaqueReplaces(mode) || mode == BlendMode::Add; }

/// Whether it has loops of its own, and can paint boxes whole.
[[nodiscard]] constexpr bool IsCommon(BlendMode mode) { return mode < BlendMode::Overlay; }

/// Whether a source of this opacity hides what lies behind it.
[[nodiscard]] constexpr bool Hides(BlendMode mode, bool opaque) {
    return opaque ? OpaqueReplaces(mode) : AlwaysReplaces(mode);
}

/// Whether drawing a shape also changes the pixels outside it.
[[nodiscard]] constexpr bool IsUnbounded(BlendMode mode) { return mode >= BlendMode::Keep; }

/// Whether a clear source leaves a pixel as it is, so that it can be skipped.
[[nodiscard]] constexpr bool ClearChangesNothing(BlendMode mode) { return !AlwaysReplaces(mode) && !IsUnbounded(mode); }

}  // namespace rostrum
