import { useEffect, useState } from "react";

/**
 * Code that is fetched once it is `wanted`, and that the table can do without. After a failure it is null until it is
 * next wanted.
 */
export function useLoaded<Module>(load: () => Promise<Module>, wanted: boolean): Module | null {
  const [module, setModule] = useState<Module | null>(null);
  useEffect(() => {
    if (wanted) load().then(setModule, () => setModule(null));
  }, [load, wanted]);
  return module;
}
