export interface FindingSource {
  file: string;
}
