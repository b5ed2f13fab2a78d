// Recording effect passes; see EffectPass.h.
#pragma once

#include "canvas/Recorder.h"

namespace rostrum {

/// The rows that will be rendered, of the innermost open pass or else of the frame.
[[nodiscard]] PixelBox FindBand(const Recorder& recorder);

/// Saves the state, and sends the calls that follow to a new pass. The options' numbers must be finite.
void OpenEffectPass(Recorder& recorder, const GroupOptions& options);

/// Ends the pass on top of the saved states, and draws its textures. If it throws, it has changed nothing.
void CloseEffectPass(Recorder& recorder);

/// Ends that pass, and draws nothing.
void DiscardEffectPass(Recorder& recorder) noexcept;

}  // namespace rostrum
