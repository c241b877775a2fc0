import { shortSet } from "../../rules/testing/short-set";

/** A set as a host might write it: for two players, in English alone, with no flavour, and with long names. */
export function hostSet(name: string) {
  const data = JSON.parse(JSON.stringify(shortSet.data), (key, value) => (key === "zh-Hant" ? undefined : value));
  for (const card of [...data.characters, ...data.areas, ...data.missions, ...data.advantages]) {
    card.name.en = `${card.name.en} of the Donaudampfschifffahrtsgesellschaft`;
  }
  return { ...data, name: { en: name }, missions: data.missions.slice(0, 4) };
}

export function brokenSet() {
  const data = hostSet("Broken");
  data.characters[0].combat = "strong";
  return data;
}
