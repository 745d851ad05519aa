import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { InputError } from "../../base/errors.ts";
import { TECHNIQUE_IDS, techniquePage } from "../../draw/technique-page.ts";
import { TECHNIQUES, type TechniqueId } from "../../explain/techniques.ts";
import { SceneView } from "../board/scene-view.tsx";
import { useTitle } from "../controls.tsx";
import { links } from "../routes.ts";

export function TechniqueText({ technique }: { technique: TechniqueId }): JSX.Element {
  const { idea, about, puzzle, pictures } = useMemo(() => techniquePage(technique), [technique]);
  return (
    <div class="technique">
      <p class="idea">{idea}</p>
      {about.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <div class="example">
        {pictures.map(({ scene, caption }, i) => (
          <figure key={caption}>
            <SceneView scene={scene} label={`A position in ${puzzle.genre.name}`} />
            <figcaption>{i === 0 ? `${puzzle.genre.name}: ${caption}` : caption}</figcaption>
          </figure>
        ))}
      </div>
    </div>
  );
}

function Contents(): JSX.Element {
  const ideas = useMemo(() => TECHNIQUE_IDS.map((id) => techniquePage(id).idea), []);
  return (
    <ul class="rules">
      {TECHNIQUE_IDS.map((id, i) => (
        <li key={id}>
          <a href={links.technique(id)}>{TECHNIQUES[id].name}</a>. {ideas[i]}
        </li>
      ))}
    </ul>
  );
}

/** The page of one technique, or without a name the list of all. */
export function TechniquesPage({ name }: { name: string }): JSX.Element {
  const technique = TECHNIQUE_IDS.find((id) => id === name);
  const title = technique ? TECHNIQUES[technique].name : "Techniques";
  useTitle(title);
  if (name && !technique) throw new InputError("There is no technique of that name.");
  return (
    <div class="technique">
      <div class="heading">
        <div>
          <h1>{title}</h1>
          <p class="quiet">
            {technique ? <a href={links.techniques}>All techniques</a> : "Every hint names one of these."}
          </p>
        </div>
      </div>
      <section class="panel">{technique ? <TechniqueText technique={technique} /> : <Contents />}</section>
    </div>
  );
}
