#include "scene/StepBlender.h"

#include <utility>

namespace rostrum {

void StepBlender::BeginStep(bool record) {
    for (const Move& move : m_moves) {
        m_objects[move.Node].Recorded = false;
        m_objects[move.Node].Jumped = false;
    }
    m_moves.clear();
    m_recording = record;
}

void StepBlender::NoteMove(NodeIndex index) {
    SceneNode& node = m_objects[index];
    if (!m_recording || node.Recorded) return;
    node.Recorded = true;
    m_moves.push_back({index, node.Serial, node.Local});
}

void StepBlender::NoteJump(NodeIndex index) {
    NoteMove(index);
    m_objects[index].Jumped = m_objects[index].Recorded;
}

template <class Visit>
void StepBlender::ForEachMove(const Visit& visit) {
    for (Move& move : m_moves) {
        SceneNode& node = m_objects[move.Node];
        if (node.Serial != move.Serial || node.Jumped) continue;
        visit(move, node.Local);
        m_objects.NoteChange(move.Node);
    }
}

void StepBlender::Apply() {
    if (m_recording) return;
    m_applied = true;
    ForEachMove([&](Move& move, Transform& transform) {
        move.After = transform;
        transform = Blend(move.Before, move.After, m_blend);
    });
}

void StepBlender::Restore() {
    if (std::exchange(m_applied, false)) ForEachMove([](Move& move, Transform& transform) { transform = move.After; });
}

}  // namespace rostrum
