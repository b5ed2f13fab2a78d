#pragma once

#include <rostrum/input/Input.h>
#include <rostrum/scene/GameObject.h>

namespace rostrum {

/// A component that acts. Scene::Update calls every script's Start, then every Update, then every LateUpdate, each in
/// the order the scripts were added. They may create, destroy and re-parent objects. A script that is added during an
/// update begins with the next one.
class Script : public Component {
public:
    /// Once, before its first Update.
    virtual void Start() {}
    virtual void Update(const Input& /*input*/, double /*deltaSeconds*/) {}
    /// For what depends on where everything else has moved to.
    virtual void LateUpdate(const Input& /*input*/, double /*deltaSeconds*/) {}

private:
    friend class Scene;
    void Join() final;

    bool m_started = false;
};

}  // namespace rostrum
