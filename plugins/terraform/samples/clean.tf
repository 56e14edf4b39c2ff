variable "two" {
  default = 2
}
