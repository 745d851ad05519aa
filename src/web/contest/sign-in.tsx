import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { VisitorView } from "../../contest/views.ts";
import { Notice, Switch } from "../controls.tsx";
import { ask } from "./api.ts";
import { Form } from "./parts.tsx";
import { refresh } from "./state.ts";

export function SignIn({ view }: { view: VisitorView }): JSX.Element {
  const mayRegister = view.now < view.closes;
  const [wantsAccount, setWantsAccount] = useState<boolean | undefined>(undefined);
  const isNew = mayRegister && (wantsAccount ?? !view.signedOut);
  const action = isNew ? "Register" : "Sign in";
  return (
    <section class="panel stack">
      <h2>{mayRegister ? "Take part" : "Your results"}</h2>
      {view.signedOut && (
        <Notice mood="plain" title="You were signed out, since your account has a new password.">
          <p>If the organiser reset it, ask them for it. Your keys and your grids are kept, and your clock runs on.</p>
        </Notice>
      )}
      {mayRegister && (
        <Switch
          label="Your account"
          options={[
            [true, "I am new"],
            [false, "I have registered"],
          ]}
          value={isNew}
          onChange={setWantsAccount}
        />
      )}
      <Form
        key={action}
        label={action}
        button={action}
        onSubmit={(values) => ask(isNew ? "register" : "sign-in", values).then(refresh)}
      >
        <label>
          {isNew ? "Name, as the ranking will show it" : "Name"}
          <input name="name" required maxLength={80} autocomplete="username" />
        </label>
        {isNew && (
          <label>
            Country (optional)
            <input name="country" maxLength={40} autocomplete="country-name" />
          </label>
        )}
        <label>
          {isNew ? "Password, at least 8 characters" : "Password"}
          <input
            name="password"
            type="password"
            required
            maxLength={200}
            autocomplete={isNew ? "new-password" : "current-password"}
          />
        </label>
        {isNew && view.registration === "invitation" && (
          <label>
            Invitation code
            <input name="invitation" required maxLength={200} autocomplete="off" />
          </label>
        )}
      </Form>
    </section>
  );
}
