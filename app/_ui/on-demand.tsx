import { useTranslations } from "next-intl";
import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { Button } from "./button";
import { Dialog } from "./dialog";

interface Closable {
  onClose: () => void;
}

function Unreachable({ onClose }: Closable): ReactNode {
  const t = useTranslations("errors");
  return (
    <Dialog open title={t("title")} description={t("unreachable")} onOpenChange={onClose}>
      <Button onClick={() => location.reload()}>{t("retry")}</Button>
    </Dialog>
  );
}

/**
 * A dialog whose code is fetched when it is first opened. That fails offline, and after the site has been upgraded,
 * and must not take the page down.
 */
export function onDemand<Props extends Closable>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, it is called once, at the top of a module
  return function OnDemand(props: Props): ReactNode {
    const [Shown, setShown] = useState(() => loaded);
    useEffect(() => {
      load().then(
        (component) => {
          loaded = component;
          setShown(() => component);
        },
        () => setShown(() => Unreachable),
      );
    }, []);
    return Shown && <Shown {...props} />;
  };
}
