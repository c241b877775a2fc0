export { chooseNormal as chooseHard } from "../normal";
