#include "canvas/Groups.h"

#include "core/Fail.h"

namespace rostrum {
namespace {

/// The box round all that the commands from `first` on draw.
PixelBox GetDrawnBounds(const DrawList& list, std::size_t first) {
    PixelBox drawn = PixelBox::Empty();
    for (const Command& command : list.Commands.GetAll().subspan(first)) {
        if (command.Shape == ShapeKind::Blits) {
            for (const RecordedBlit blit : list.GetBlits(command)) drawn = drawn.Including(list.GetBounds(blit));
        } else if (command.Role != CommandRole::Clip) {
            drawn = drawn.Including(command.GetBounds());
        }
    }
    return drawn;
}

void DropCommands(DrawList& list, const OpenGroup& group) {
    list.Commands.Shorten(group.FirstCommand);
    list.Blits.Shorten(group.FirstBlit);
}

}  // namespace

std::uint64_t OpenNewGroup(Recorder& recorder, CommandRole role, double opacity) {
    CanvasState& state = recorder.State;
    DrawList& list = recorder.List;
    if (state.GroupDepth == MaxNesting) Fail("{} groups are already open; end each with EndGroup", MaxNesting);
    *list.Commands.Prepare(1) = {.Role = role};
    const std::uint64_t serial = recorder.Save(SavedBy::Group);
    recorder.Saved.back().Group = {list.Commands.GetSize(), list.Blits.GetSize(), opacity};
    list.Commands.Commit(1);
    ++state.GroupDepth;
    list.DeepestGroup = std::max(list.DeepestGroup, state.GroupDepth);

    // The clips apply once, to the finished group. Inside, they only cull.
    const ClipState outside = state.Clips;
    state.Clips = {.Outer = outside.Outer, .Inner = outside.Innermost == NoIndex ? outside.Inner : outside.Outer};
    state.ClipsOutsideViewport = state.Clips;
    state.Blend = BlendMode::Over;
    return serial;
}

void CloseGroup(Recorder& recorder) {
    ROSTRUM_ASSERT(recorder.Saved.back().By == SavedBy::Group);
    DrawList& list = recorder.List;
    list.Commands.Reserve(list.Commands.GetSize() + 1);
    const OpenGroup group = recorder.Saved.back().Group;
    recorder.Restore();

    Command& start = list.Commands[group.FirstCommand];
    Command& end = recorder.StartCommand();
    end.Role = CommandRole::EndGroup;
    end.Color = colors::White.Faded(group.Opacity).ToPixel();
    // Copying a group also copies its clear parts, so then it reaches as far as the clips allow.
    // A tiling is only its shapes.
    if (start.Role == CommandRole::StartTiling && end.Blend == BlendMode::Copy) end.Blend = BlendMode::Over;
    PixelBox bounds = GetDrawnBounds(list, group.FirstCommand + 1);
    if (end.Blend == BlendMode::Copy) bounds = bounds.Including(recorder.State.Clips.Outer);

    if (!MM::IsFinite(group.Opacity) || !recorder.SetBounds(end, bounds)) return DropCommands(list, group);
    start.PackedBounds = end.PackedBounds;
    list.Commands.Commit(1);
}

void DiscardGroup(Recorder& recorder) noexcept {
    ROSTRUM_ASSERT(recorder.Saved.back().By == SavedBy::Group);
    DropCommands(recorder.List, recorder.Saved.back().Group);
    recorder.Restore();
}

void Canvas::BeginGroup(double opacity) { OpenNewGroup(*m_recorder, CommandRole::StartGroup, opacity); }

void Canvas::EndGroup() {
    if (m_recorder->State.GroupDepth == 0)
        Fail("Canvas::EndGroup has no group to end; call BeginGroup first, in the same frame");
    while (m_recorder->Saved.back().By != SavedBy::Group) m_recorder->Restore();
    CloseGroup(*m_recorder);
}

Canvas::Scope Canvas::Isolate() {
    if (GetBlendMode() == BlendMode::Over) return Save();
    return {*m_recorder, OpenNewGroup(*m_recorder, CommandRole::StartGroup, 1)};
}

}  // namespace rostrum
