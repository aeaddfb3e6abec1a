export { MODE_PERMISSIONS } from "../policy/workflows-permissions.ts";
