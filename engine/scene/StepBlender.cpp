#include "scene/StepBlender.h"

#include <utility>

#include "core/Assert.h"
#include "geometry/Reserve.h"

namespace rostrum {

void StepBlender::BeginStep(bool record) {
    for (const Pose& pose : m_beforeStep) {
        m_objects[pose.Node].Recorded = false;
        m_objects[pose.Node].Jumped = false;
    }
    m_beforeStep.clear();
    m_recording = record;
    if (record) return;
    m_blend = 1;
    ForgetDrawn();
}

// A picture serves for picking until the next frame's is drawn. If that one is skipped, it is out of date.
void StepBlender::EndFrame(double blend) {
    m_blend = blend;
    if (!m_drawnThisFrame) ForgetDrawn();
    m_drawnThisFrame = false;
}

void StepBlender::Reserve() {
    if (m_recording) ReserveMore(m_beforeStep, 1);
}

void StepBlender::NoteMove(NodeIndex index) {
    SceneNode& node = m_objects[index];
    if (!m_recording || node.Recorded) return;
    m_beforeStep.push_back({index, m_objects.GetIdentity(index), node.Local});
    node.Recorded = true;
}

void StepBlender::NoteJump(NodeIndex index) {
    NoteMove(index);
    m_objects[index].Jumped = m_objects[index].Recorded;
}

void StepBlender::PrepareToDraw() {
    ROSTRUM_ASSERT(!m_applied);
    ForgetDrawn();
    if (m_recording) return;  // a script that draws sees the step as far as it has got
    for (const Pose& before : m_beforeStep) {
        const SceneNode& node = m_objects[before.Node];
        if (m_objects.GetIdentity(before.Node) != before.Serial || node.Jumped) continue;
        m_drawn.push_back({before.Node, before.Serial, Blend(before.Local, node.Local, m_blend)});
    }
    m_drawnBlend = m_blend;
    m_drawnThisFrame = true;
}

void StepBlender::SwapPoses() {
    m_applied = !m_applied;
    for (Pose& pose : m_drawn) {
        SceneNode& node = m_objects[pose.Node];
        // An object that has jumped since is not put back where it was. One that was swapped in is always swapped out.
        if (m_applied && node.Jumped) pose.Node = NoNode;
        if (pose.Node == NoNode || m_objects.GetIdentity(pose.Node) != pose.Serial) continue;
        std::swap(node.Local, pose.Local);
        m_objects.NoteChange(pose.Node);
    }
}

void StepBlender::ForgetDrawn() {
    m_drawn.clear();
    m_drawnBlend = 1;
}

}  // namespace rostrum
