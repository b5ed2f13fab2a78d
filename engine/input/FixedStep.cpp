#include <rostrum/input/FixedStep.h>

#include <algorithm>
#include <cmath>

#include "camera/TimeStep.h"

namespace rostrum {

FixedStep::FixedStep(double stepsPerSecond, double maxBacklogSeconds) {
    if (stepsPerSecond > 0 && std::isfinite(stepsPerSecond)) m_stepsPerSecond = stepsPerSecond;
    if (maxBacklogSeconds >= 0 && std::isfinite(maxBacklogSeconds)) m_maxBacklogSeconds = maxBacklogSeconds;
}

void FixedStep::AddFrame(const Input& input, double deltaSeconds) {
    m_waitingInput.Merge(input);
    const double mostDue = 1 + m_maxBacklogSeconds * m_stepsPerSecond;
    m_stepsDue = std::min(m_stepsDue + ToUsableStep(deltaSeconds) * m_stepsPerSecond, mostDue);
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
