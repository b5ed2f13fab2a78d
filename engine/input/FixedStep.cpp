#include <rostrum/input/FixedStep.h>

#include <algorithm>
#include <cmath>

#include "core/Fail.h"

namespace rostrum {

FixedStep::FixedStep(double stepsPerSecond, double maxBacklogSeconds)
    : m_stepsPerSecond(stepsPerSecond), m_maxStepsDue(1 + maxBacklogSeconds * stepsPerSecond) {
    if (!(stepsPerSecond > 0) || maxBacklogSeconds < 0 || !std::isfinite(m_maxStepsDue))
        Fail("FixedStep: {} steps a second with a backlog of {} s is impossible; use positive, finite numbers",
             stepsPerSecond, maxBacklogSeconds);
}

void FixedStep::AddFrame(const Input& input, double deltaSeconds) {
    m_waitingInput.Merge(input);
    if (deltaSeconds > 0 && std::isfinite(deltaSeconds))
        m_stepsDue = std::min(m_stepsDue + deltaSeconds * m_stepsPerSecond, m_maxStepsDue);
}

bool FixedStep::NextStep() {
    if (m_stepsDue < 1 - 1e-9) return false;  // frames as long as a step must not round down to none
    m_stepsDue -= 1;
    m_stepInput = m_waitingInput;
    m_waitingInput.ClearEdges();
    return true;
}

double FixedStep::GetBlend() const { return std::clamp(m_stepsDue, 0.0, 1.0); }

}  // namespace rostrum
