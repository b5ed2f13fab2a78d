#include "canvas/Groups.h"

#include <cmath>

#include "canvas/Effects.h"
#include "core/Fail.h"

namespace rostrum {
namespace {

void DropCommands(DrawList& list, const OpenGroup& group) {
    list.Commands.Shorten(group.FirstCommand);
    list.Blits.Shorten(group.FirstBlit);
}

bool AreFinite(const GroupOptions& options) {
    const auto isLength = [](double length) { return length >= 0 && length < MM::Infinity; };
    const auto isFiniteRow = [](const auto& row) { return std::ranges::all_of(row, MM::IsFinite); };
    const std::optional<Shadow>& shadow = options.DropShadow;
    return isLength(options.Blur) && (!shadow || (isLength(shadow->Blur) && shadow->Offset.IsFinite())) &&
           (!options.Colors || std::ranges::all_of(options.Colors->Rows, isFiniteRow));
}

Recoloring ToRecoloring(const ColorMatrix& matrix, bool onPremultiplied) {
    Recoloring recoloring{{}, onPremultiplied};
    for (std::size_t row = 0; row < 4; ++row)
        std::ranges::transform(matrix.Rows[row], recoloring.Rows[row].begin(),
                               [](double entry) { return static_cast<float>(std::clamp(entry, -1e9, 1e9)); });
    return recoloring;
}

void OpenRecoloredGroup(Recorder& recorder, const Recoloring& recoloring) {
    recorder.List.Recolorings.Add(recoloring);
    OpenNewGroup(recorder, CommandRole::StartGroup, 1);
    recorder.Saved.back().Group.Recoloring = static_cast<std::uint32_t>(recorder.List.Recolorings.GetSize() - 1);
}

/// Draws a mask, and opens a group that will take its place wherever it is opaque.
void OpenMaskedGroup(Canvas& canvas, const GroupOptions& options) {
    Recorder& recorder = Recorder::Of(canvas);
    const std::size_t firstCommand = recorder.List.Commands.GetSize();
    {
        const Canvas::Scope saved = canvas.Save();
        if (options.MaskBy == MaskChannel::Brightness) {
            const ColorMatrix toAlpha{{{{}, {}, {}, {Luminance[0], Luminance[1], Luminance[2], 0, 0}}}};
            OpenRecoloredGroup(recorder, ToRecoloring(toAlpha, true));
        } else {
            OpenNewGroup(recorder, CommandRole::StartGroup, 1);
        }
        options.Mask(canvas);
    }
    // Nothing shows outside the mask, so it culls as a clip would.
    ClipState& clips = recorder.State.Clips;
    const PixelBox mask = GetDrawnBounds(recorder.List, firstCommand).Intersection(clips.Outer);
    clips.Outer = mask.IsEmpty() ? PixelBox{} : mask;
    clips.Inner = clips.Outer;
    recorder.State.Blend = BlendMode::Within;
    OpenNewGroup(recorder, CommandRole::StartGroup, 1);
}

/// A group with effects is several, one inside the other. From the outside in: fading, the mask, the blur and the
/// shadow, and recolouring.
void OpenGroups(Canvas& canvas, const GroupOptions& options) {
    Recorder& recorder = Recorder::Of(canvas);
    if (!AreFinite(options)) {
        OpenNewGroup(recorder, CommandRole::StartGroup, std::nan(""));  // which draws nothing
        return;
    }
    const bool hasPass = options.Blur > 0 || options.DropShadow;
    const bool needsOwnGroup = options.Opacity != 1 || recorder.State.Blend != BlendMode::Over || options.Mask ||
                               (!hasPass && !options.Colors);
    if (needsOwnGroup) OpenNewGroup(recorder, CommandRole::StartGroup, options.Opacity);
    if (options.Mask) OpenMaskedGroup(canvas, options);
    if (hasPass) OpenEffectPass(recorder, options);
    if (options.Colors) OpenRecoloredGroup(recorder, ToRecoloring(*options.Colors, false));
}

}  // namespace

PixelBox GetDrawnBounds(const DrawList& list, std::size_t first) {
    PixelBox drawn = PixelBox::Empty();
    for (const Command& command : list.Commands.GetAll().subspan(first)) {
        if (command.Role == CommandRole::DrawBlits) {
            for (const RecordedBlit blit : list.GetBlits(command)) drawn = drawn.Including(list.GetBounds(blit));
        } else if (command.Role != CommandRole::Clip) {
            drawn = drawn.Including(command.GetBounds());
        }
    }
    return drawn;
}

OpenGroup& SaveForGroup(Recorder& recorder) {
    CanvasState& state = recorder.State;
    if (state.GroupDepth == MaxNesting) Fail("{} groups are already open; end each with EndGroup", MaxNesting);
    recorder.Save(SavedBy::Group);
    ++state.GroupDepth;
    state.Blend = BlendMode::Over;
    return recorder.Saved.back().Group;
}

std::uint64_t OpenNewGroup(Recorder& recorder, CommandRole role, double opacity) {
    CanvasState& state = recorder.State;
    DrawList& list = recorder.List;
    *list.Commands.Prepare(1) = {.Role = role};
    SaveForGroup(recorder) = {list.Commands.GetSize(), list.Blits.GetSize(), opacity};
    list.Commands.Commit(1);
    list.DeepestGroup = std::max(list.DeepestGroup, state.GroupDepth);

    // The clips apply once, to the finished group. Inside, they only cull.
    const ClipState outside = state.Clips;
    state.Clips = {.Outer = outside.Outer, .Inner = outside.Innermost == NoIndex ? outside.Inner : outside.Outer};
    state.ClipsOutsideViewport = state.Clips;
    return recorder.Saved.back().Serial;
}

void CloseGroup(Recorder& recorder) {
    ROSTRUM_ASSERT(recorder.Saved.back().By == SavedBy::Group);
    if (recorder.Saved.back().Group.Pass) return CloseEffectPass(recorder);
    DrawList& list = recorder.List;
    list.Commands.Reserve(list.Commands.GetSize() + 1);
    const OpenGroup group = recorder.Saved.back().Group;
    recorder.Restore();

    Command& start = list.Commands[group.FirstCommand];
    Command& end = recorder.StartCommand();
    end.Role = CommandRole::EndGroup;
    end.Color = colors::White.Faded(group.Opacity).ToPixel();
    if (group.Recoloring != NoIndex) {
        end.Geometry = group.Recoloring;
        end.Count = 1;
    }
    // Under a mode that acts even where the group is clear, it reaches as far as the clips allow. But copying a tiling
    // copies only its shapes.
    if (start.Role == CommandRole::StartTiling && AlwaysReplaces(end.Blend)) end.Blend = BlendMode::Over;
    PixelBox bounds = GetDrawnBounds(list, group.FirstCommand + 1);
    if (!ClearChangesNothing(end.Blend)) bounds = bounds.Including(recorder.State.Clips.Outer);

    if (!MM::IsFinite(group.Opacity) || !recorder.SetBounds(end, bounds)) return DropCommands(list, group);
    start.PackedBounds = end.PackedBounds;
    list.Commands.Commit(1);
}

void DiscardGroup(Recorder& recorder) noexcept {
    ROSTRUM_ASSERT(recorder.Saved.back().By == SavedBy::Group);
    if (recorder.Saved.back().Group.Pass) return DiscardEffectPass(recorder);
    DropCommands(recorder.List, recorder.Saved.back().Group);
    recorder.Restore();
}

void Canvas::BeginGroup(double opacity) { OpenNewGroup(*m_recorder, CommandRole::StartGroup, opacity); }

void Canvas::BeginGroup(const GroupOptions& options) {
    std::vector<SavedState>& saved = m_recorder->Saved;
    const std::size_t outermost = saved.size();
    try {
        OpenGroups(*this, options);
    } catch (...) {
        while (saved.size() > outermost) DiscardGroup(*m_recorder);
        throw;
    }
    for (std::size_t i = outermost + 1; i < saved.size(); ++i) saved[i].Group.IsInner = true;
}

void Canvas::EndGroup() {
    if (m_recorder->State.GroupDepth == 0)
        Fail("Canvas::EndGroup has no group to end; call BeginGroup first, in the same frame");
    while (m_recorder->Saved.back().By != SavedBy::Group) m_recorder->Restore();
    while (m_recorder->Saved.back().Group.IsInner) CloseGroup(*m_recorder);
    CloseGroup(*m_recorder);
}

Canvas::Scope Canvas::Isolate() {
    if (GetBlendMode() == BlendMode::Over) return Save();
    return {*m_recorder, OpenNewGroup(*m_recorder, CommandRole::StartGroup, 1)};
}

}  // namespace rostrum
